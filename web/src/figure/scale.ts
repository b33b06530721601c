import { interpolateLab, piecewise, quantize, rgb } from "d3";
import type { Palette } from "../design/palette.ts";

/** How values become colours. Panels that are compared must be given the same one. */
export interface ColorScale {
  /** What the values mean, with their unit. */
  label: string;
  /** Diverging where `min` is −`max`. */
  min: number;
  max: number;
  /** Colour follows log(1 + value), for counts that span orders of magnitude. */
  logarithmic?: boolean;
  /** Takes other hues, to tell it from another scale in the same figure. */
  second?: boolean;
}

const STEPS = 255;

/** One scale that covers all the given values: from zero, and symmetric about it if any is negative. */
export function scaleOver(label: string, ...lists: ArrayLike<number>[]): ColorScale {
  let max = 0;
  let sum = 0;
  let count = 0;
  let signed = false;
  for (const values of lists) {
    for (let i = 0; i < values.length; i++) {
      if (!Number.isFinite(values[i]) || values[i] === 0) continue;
      max = Math.max(max, Math.abs(values[i]));
      signed ||= values[i] < 0;
      sum += values[i];
      count++;
    }
  }
  max ||= 1;
  return { label, min: signed ? -max : 0, max, logarithmic: !signed && max > 100 && max > (8 * sum) / count };
}

/** Where a value lies along the scale, from 0 to 1. */
export function positionOn(scale: ColorScale, value: number): number {
  const position = scale.logarithmic
    ? Math.log1p(Math.max(0, value)) / Math.log1p(scale.max)
    : (value - scale.min) / (scale.max - scale.min);
  return Math.max(0, Math.min(1, position));
}

/** How far a value lies from the scale's neutral colour, from 0 to 1. */
export function strengthOn(scale: ColorScale, value: number): number {
  const position = positionOn(scale, value);
  return isDiverging(scale) ? Math.abs(2 * position - 1) : position;
}

function isDiverging(scale: ColorScale): boolean {
  return scale.min === -scale.max;
}

const ramps = new WeakMap<string[], string[]>();

/** The scale's colours from its low end to its high end. */
export function rampOf(scale: ColorScale, palette: Palette): string[] {
  const hues = scale.second ? palette.second : palette;
  const stops = isDiverging(scale) ? hues.diverging : hues.sequential;
  const ramp =
    ramps.get(stops) ??
    quantize(piecewise(interpolateLab, stops), STEPS).map((step) => rgb(step).formatHex());
  ramps.set(stops, ramp);
  return ramp;
}

/** The position of a value's colour in the ramp. */
export function stepOn(scale: ColorScale, value: number): number {
  return Math.round(positionOn(scale, value) * (STEPS - 1));
}

export function colorOf(scale: ColorScale, palette: Palette, value: number): string {
  return Number.isNaN(value) ? palette.missing : rampOf(scale, palette)[stepOn(scale, value)];
}
