import { FormatError, Unanswered } from "../errors.ts";
import type { Settings } from "../import/settings.ts";
import { cellAt, type Grid } from "./grid.ts";
import type { Scan } from "./scan.ts";

/** Differences within this share of the largest value are rounding, and not worth reporting. */
const ROUNDING = 1e-5;
/** Correlations are symmetric with a diagonal of one. FC that is further from that is something else. */
const FC_TOLERANCE = 0.01;
/** FC with a larger share of exact zeros was thresholded, and its empty rows are real. */
const MOST_ZEROS_IN_DENSE_FC = 0.1;

type Matrix = Pick<Scan, "values" | "missingRegions" | "repairs" | "warnings" | "peak" | "diagonal">;

/** Both strict triangles in atlas order, each pair at the same place. */
function splitTriangles(grid: Grid, positions: Int32Array): [Float32Array, Float32Array] {
  const size = positions.length;
  const upper = new Float32Array((size * (size - 1)) / 2).fill(Number.NaN);
  const lower = upper.slice();
  const { values, offset, rowStride, columnStride } = grid;
  for (let i = 0, pair = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++, pair++) {
      const first = Math.min(positions[i], positions[j]);
      const second = Math.max(positions[i], positions[j]);
      if (first < 0) continue;
      upper[pair] = values[offset + first * rowStride + second * columnStride];
      lower[pair] = values[offset + second * rowStride + first * columnStride];
    }
  }
  return [upper, lower];
}

function symmetrise(
  upper: Float32Array,
  lower: Float32Array,
  mostAsymmetry: number,
  repairs: string[],
): Float32Array {
  const filled = [upper, lower].filter((half) => half.some(Boolean));
  if (filled.length === 1) {
    repairs.push("A triangular matrix was mirrored.");
    return filled[0];
  }
  let [peak, gap, oneSided] = [0, 0, false];
  for (let pair = 0; pair < upper.length; pair++) {
    const [a, b] = [upper[pair], lower[pair]];
    if (Math.abs(a) > peak && Number.isFinite(a)) peak = Math.abs(a);
    if (a === b) continue;
    if (Math.abs(b) > peak && Number.isFinite(b)) peak = Math.abs(b);
    if (Math.abs(a - b) > gap && Number.isFinite(a - b)) gap = Math.abs(a - b);
    oneSided ||= Number.isNaN(a) !== Number.isNaN(b);
    upper[pair] = Number.isNaN(a) ? b : Number.isNaN(b) ? a : (a + b) / 2;
  }
  if (gap > mostAsymmetry * peak) {
    throw new Unanswered({
      key: "asymmetricFc",
      prompt: `its two triangles differ by up to ${gap.toPrecision(2)}, so it holds no plain correlations. It may hold regression weights, gPPI, or another measure in each triangle. Should they be averaged anyway?`,
      options: ["average"],
    });
  }
  if (gap > ROUNDING * peak) repairs.push("An asymmetric matrix was averaged with its transpose.");
  if (oneSided) repairs.push("Values missing on one side of the diagonal were taken from the other.");
  return upper;
}

function describeDiagonal(grid: Grid): Scan["diagonal"] {
  const diagonal = Array.from({ length: grid.rows }, (_, at) => cellAt(grid, at, at)).filter(Boolean);
  if (diagonal.length > 0 && diagonal.every((value) => Math.abs(value - 1) < FC_TOLERANCE)) return "one";
  // Rounding leaves some of atanh(1) finite, between 17 and 19.
  if (
    diagonal.includes(Infinity) ||
    (diagonal.length > 0 && diagonal.every((value) => value > 17 && value < 19))
  )
    return "infinite";
  return new Set(diagonal).size > 1 ? "varying" : "constant";
}

/** For each region, how many of its pairs have a value, and how many have one other than zero. */
function countPairs(values: Float32Array, size: number): { observed: Int32Array; nonZero: Int32Array } {
  const [observed, nonZero] = [new Int32Array(size), new Int32Array(size)];
  for (let i = 0, pair = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++, pair++) {
      if (Number.isNaN(values[pair])) continue;
      observed[i]++;
      observed[j]++;
      if (values[pair] === 0) continue;
      nonZero[i]++;
      nonZero[j]++;
    }
  }
  return { observed, nonZero };
}

function blankRegions(values: Float32Array, size: number, blank: Set<number>): void {
  for (let i = 0, pair = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++, pair++) if (blank.has(i) || blank.has(j)) values[pair] = Number.NaN;
  }
}

/** A square grid as a triangle in atlas order. The diagonal is never kept, so whatever it holds is harmless. */
export function readMatrix(grid: Grid, positions: Int32Array, kind: "sc" | "fc", settings: Settings): Matrix {
  const size = positions.length;
  const [repairs, warnings]: string[][] = [[], []];
  const mostAsymmetry = kind === "fc" && !settings.asymmetricFc ? FC_TOLERANCE : Infinity;
  const values = symmetrise(...splitTriangles(grid, positions), mostAsymmetry, repairs);
  let [least, most, infinite] = [0, 0, false];
  for (let pair = 0; pair < values.length; pair++) {
    const value = values[pair];
    if (value === Infinity || value === -Infinity) [values[pair], infinite] = [Number.NaN, true];
    else if (value < least) least = value;
    else if (value > most) most = value;
  }
  if (infinite) repairs.push("Infinite values off the diagonal are missing.");
  if (kind === "sc" && least < 0) {
    throw new FormatError(
      `it has negative values (down to ${least.toPrecision(3)}), which SC cannot. It may be FC, logarithms or a code for missing; write n/a for that.`,
    );
  }

  const { observed, nonZero } = countPairs(values, size);
  const regions = Array.from(positions.keys());
  const missing = new Set(regions.filter((region) => observed[region] === 0));
  const empty = regions.filter((region) => observed[region] > 0 && nonZero[region] === 0);
  const live = size - missing.size - empty.length;
  const isDense =
    nonZero.reduce((sum, count) => sum + count, 0) >= (1 - MOST_ZEROS_IN_DENSE_FC) * live * (live - 1);
  if (empty.length > 0 && (kind === "fc" ? isDense : settings.emptyScRegions === "missing")) {
    for (const region of empty) missing.add(region);
    blankRegions(values, size, missing);
    repairs.push("Regions whose values are all zero are missing.");
  } else if (empty.length > 0 && kind === "sc" && !settings.emptyScRegions) {
    warnings.push(
      "Regions without any streamline were kept as zeros. If they were not measured, say --set emptyScRegions=missing.",
    );
  }
  const missingRegions = [...missing].sort((a, b) => a - b);
  return {
    values,
    missingRegions,
    repairs,
    warnings,
    peak: Math.max(most, -least),
    diagonal: describeDiagonal(grid),
  };
}
