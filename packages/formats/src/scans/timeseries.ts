import { FormatError } from "../errors.ts";
import { cellAt, type Grid } from "./grid.ts";
import type { Scan } from "./scan.ts";

type Timeseries = Pick<Scan, "values" | "missingRegions" | "repairs" | "warnings" | "frames">;

/** With fewer frames, a correlation's standard error is above 0.2. */
const FEW_FRAMES = 30;

function uncensoredFrames(grid: Grid, censored: boolean[] | undefined, repairs: string[]): number[] {
  const all = Array.from({ length: grid.rows }, (_, frame) => frame);
  if (!censored?.includes(true)) return all;
  const retained = censored.filter((flag) => !flag).length;
  // XCP-D either removes censored frames or keeps them, interpolated.
  if (grid.rows === retained) return all;
  if (grid.rows !== censored.length) {
    throw new FormatError(
      `it has ${grid.rows} frames, but its outliers file has ${censored.length}, of which ${retained} are retained. Check that they belong together.`,
    );
  }
  repairs.push("Frames flagged in the outliers file were left out.");
  return all.filter((frame) => !censored[frame]);
}

/** A frames × regions grid in atlas order, without censored frames. */
export function readTimeseries(
  grid: Grid,
  positions: Int32Array,
  censored: boolean[] | undefined,
): Timeseries {
  const size = positions.length;
  const [repairs, warnings]: string[][] = [[], []];
  const present = positions.filter((position) => position >= 0);
  const uncensored = uncensoredFrames(grid, censored, repairs);
  // Pipelines that censor in place leave a frame of NaN or of zeros.
  const frames = uncensored.filter((frame) =>
    present.some((position) => Boolean(cellAt(grid, frame, position))),
  );
  if (frames.length < uncensored.length)
    repairs.push("Frames that are all missing or all zero were left out as censored.");

  const values = new Float32Array(frames.length * size).fill(Number.NaN);
  const missingRegions: number[] = [];
  const reasons = new Set<string>();
  const column = new Float32Array(frames.length);
  for (const [region, position] of positions.entries()) {
    let [finite, varies] = [0, false];
    for (let at = 0; at < frames.length && position >= 0; at++) {
      column[at] = cellAt(grid, frames[at], position);
      if (Number.isFinite(column[at])) finite++;
      if (column[at] !== column[0]) varies = true;
    }
    if (finite === frames.length && varies) {
      for (let at = 0; at < frames.length; at++) values[at * size + region] = column[at];
      continue;
    }
    missingRegions.push(region);
    if (finite > 0) reasons.add(finite < frames.length ? "lacks some frames" : "never changes");
  }
  for (const reason of reasons) repairs.push(`A region whose signal ${reason} is missing.`);
  if (frames.length < FEW_FRAMES)
    warnings.push(`Time series have fewer than ${FEW_FRAMES} frames, too few for reliable correlations.`);
  return { values, missingRegions, repairs, warnings, frames: frames.length };
}
