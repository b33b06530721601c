import { expect, test } from "vitest";
import { cameraAt } from "./camera.ts";
import { glassBrainLayout } from "./glass-brain-layout.ts";
import type { Point } from "./layout.ts";

const at = (label: string, x: number, y: number, z: number) => ({
  label,
  x,
  y,
  z,
  hemisphere: null,
  network: null,
});
const regions = [
  at("left front top", -40, 40, 50),
  at("left back low", -40, -80, 0),
  at("right front top", 40, 40, 50),
];
const pointsIn = (view: "left" | "top" | "back" | "right") =>
  glassBrainLayout(regions, [view], 400).planes[0].points as Point[];

test.each(["top", "back"] as const)("the %s view has the left hemisphere on the left", (view) => {
  const [left, backLow, right] = pointsIn(view);
  expect(left.x).toBeLessThan(right.x);
  expect(left.y).toBeLessThan(backLow.y);
});

test("a side view shows only its own hemisphere, as seen from outside", () => {
  const [front, back, other] = pointsIn("left");
  expect(other).toBeNull();
  expect(front.x).toBeLessThan(back.x);
  expect(pointsIn("right").map(Boolean)).toEqual([false, false, true]);
});

test("the 3D camera never mirrors the brain", () => {
  const fromBehind = cameraAt({ azimuth: 0, elevation: 0 });
  expect(fromBehind(-50, 0, 0)[0]).toBeLessThan(fromBehind(50, 0, 0)[0]);
  expect(fromBehind(0, -90, 0)[2]).toBeGreaterThan(fromBehind(0, 60, 0)[2]);
  const fromTheLeft = cameraAt({ azimuth: 90, elevation: 0 });
  expect(fromTheLeft(-50, 0, 0)[2]).toBeGreaterThan(fromTheLeft(50, 0, 0)[2]);
  expect(fromTheLeft(0, 60, 0)[0]).toBeLessThan(fromTheLeft(0, -90, 0)[0]);
  const fromAbove = cameraAt({ azimuth: 0, elevation: 90 });
  expect(fromAbove(0, 60, 0)[1]).toBeGreaterThan(fromAbove(0, -90, 0)[1]);
  expect(fromAbove(0, 0, 70)[2]).toBeGreaterThan(fromAbove(0, 0, -40)[2]);
});
