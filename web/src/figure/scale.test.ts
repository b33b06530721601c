import { expect, test } from "vitest";
import { LIGHT } from "../design/palette.ts";
import { colorOf, scaleOver } from "./scale.ts";

test("one scale covers every panel, and keeps zero neutral", () => {
  const scale = scaleOver("r", [0.2, Number.NaN], [-0.1, 0.8]);
  expect(scale).toMatchObject({ min: -0.8, max: 0.8 });
  expect([-0.8, 0, 0.8].map((value) => colorOf(scale, LIGHT, value))).toEqual(
    [0, 3, 6].map((i) => LIGHT.diverging[i]),
  );
});

test("a missing value never takes the colour of zero", () => {
  const scale = scaleOver("r", [0.5]);
  expect(colorOf(scale, LIGHT, Number.NaN)).not.toBe(colorOf(scale, LIGHT, 0));
});

test("only counts with a long tail get a log scale", () => {
  expect(scaleOver("streamlines", [...Array(50).fill(3), 4000]).logarithmic).toBe(true);
  expect(scaleOver("millimetres", [80, 120, 150]).logarithmic).toBe(false);
});
