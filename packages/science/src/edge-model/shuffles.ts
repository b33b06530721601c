import { dot, extendBasis } from "../linalg/orthonormal.ts";
import type { Random } from "../random/random.ts";
import { groupRows } from "../statistics/design.ts";
import { fTail, tQuantile } from "../statistics/distributions.ts";
import { type Contrast, type ContrastModel, prepareContrast } from "./contrast.ts";
import { scoreCount } from "./fit.ts";

/** Shuffles the design in place of the data, so that many shuffles become one matrix product. */
export interface Shuffler {
  /** The tested column, then each nuisance column that shuffling moves. */
  columns: number;
  /** The largest share of a shuffled residual that the nuisance columns are allowed to explain. */
  cap: number;
  /** Writes one shuffled design, with its columns `stride` apart. */
  draw(random: Random, design: Float32Array, stride: number): void;
}

/** The nuisance columns explain more than the cap in fewer than this share of shuffles of normal data. */
const BEYOND_CAP = 1e-9;

export function createShuffler(model: ContrastModel): Shuffler {
  const contrast = prepareContrast(model) as Contrast;
  return model.units
    ? signFlipper(contrast, model.units, scoreCount(model))
    : permuter(contrast, model.blocks);
}

/** The value of `Effects.statistic` that has the given two-sided p. */
export function statisticAt(p: number, model: ContrastModel): number {
  const df = model.units ? scoreCount(model) - 1 : (prepareContrast(model) as Contrast).residualDf;
  const t = -tQuantile(p / 2, df);
  return t / Math.sqrt(t * t + df);
}

/** Freedman and Lane (1983): permute the reduced model's residuals, and refit the whole model. */
function permuter({ direction, nuisanceBasis, residualDf }: Contrast, blocks?: Int32Array): Shuffler {
  const groups = groupRows(blocks ?? new Int32Array(direction.length));
  // A column that is constant within blocks stays orthogonal to the permuted residuals, so it needs no refit.
  const constant = (column: Float64Array): boolean =>
    groups.every((rows) => rows.every((row) => Math.abs(column[row] - column[rows[0]]) < 1e-12));
  const basis = nuisanceBasis.filter(constant);
  const fixed = basis.length;
  for (const column of nuisanceBasis) extendBasis(basis, column);
  const columns = [direction, ...basis.slice(fixed)];
  const slots = Int32Array.from(groups.flat());
  const order = slots.slice();
  const moving = columns.length - 1;
  let ratio = 1;
  while (moving > 0 && fTail(ratio, moving, residualDf + 1) > BEYOND_CAP) ratio *= 1.05;
  return {
    columns: columns.length,
    cap: Math.min(0.9999, (ratio * moving) / (ratio * moving + residualDf + 1)),
    draw(random, design, stride): void {
      order.set(slots);
      let start = 0;
      for (const { length } of groups) {
        random.shuffle(order.subarray(start, start + length));
        start += length;
      }
      for (let k = 0; k < columns.length; k++) {
        const column = columns[k];
        for (let i = 0; i < slots.length; i++) design[k * stride + slots[i]] = column[order[i]];
      }
    },
  };
}

/**
 * Flips the sign of each unit's reduced-model residuals, which keeps every unit's own variance and
 * dependence. Each flip is standardised for what the nuisance columns absorb (De Santis et al. 2022).
 */
function signFlipper({ direction, nuisanceBasis }: Contrast, units: Int32Array, unitCount: number): Shuffler {
  const loadings = nuisanceBasis.map((column) => {
    const perUnit = new Float64Array(unitCount);
    for (const [row, unit] of units.entries()) perUnit[unit] += column[row] * direction[row];
    return perUnit;
  });
  const signs = new Float64Array(unitCount);
  return {
    columns: 1,
    cap: 0,
    draw(random, design): void {
      for (let unit = 0; unit < unitCount; unit++) signs[unit] = 2 * Math.floor(2 * random.uniform()) - 1;
      const absorbed = loadings.reduce((total, loading) => total + dot(loading, signs) ** 2, 0);
      // The floor keeps the kernel's integer sums in range.
      const scale = 1 / Math.sqrt(unitCount * Math.max(1 / 9, 1 - absorbed));
      for (let unit = 0; unit < unitCount; unit++) design[unit] = signs[unit] * scale;
    },
  };
}
