import { expect, test } from "vitest";
import { inFormWords, settingsNamedIn } from "./hints.ts";

test("advice for the command line names the form's settings instead", () => {
  const advice =
    "Say --set 'ageColumn=Age at scan', or list them in --set missing=. If it is z, say --set fcMeasure=z.";
  expect(inFormWords(advice)).toBe(
    "Use the setting “ageColumn = Age at scan”, or list them in the setting “missing”. If it is z, use the setting “fcMeasure = z”.",
  );
  expect(settingsNamedIn(advice)).toEqual(["ageColumn", "missing", "fcMeasure"]);
});
