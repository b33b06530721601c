import { expect, test } from "vitest";
import { regionMeans } from "./region-means.ts";

test("a missing region stays missing and does not lower the others' means", () => {
  expect([...regionMeans([1, 3, NaN, 0, NaN, NaN], 4)]).toEqual([2, 0.5, 1.5, NaN]);
});
