import { extendBasis } from "../linalg/orthonormal.ts";
import type { Random } from "../random/random.ts";
import { groupRows } from "../statistics/design.ts";
import { fTail, tQuantile } from "../statistics/distributions.ts";
import { type Contrast, type ContrastModel, prepareContrast } from "./contrast.ts";
import { flipScale, scoreCount } from "./fit.ts";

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
  return model.units
    ? signFlipper(scoreCount(model))
    : permuter(prepareContrast(model) as Contrast, model.blocks);
}

/** The value of `Effects.statistic` that has the given two-sided p. */
export function statisticAt(p: number, model: ContrastModel): number {
  const { df } = prepareContrast(model) as Contrast;
  const t = -tQuantile(p / 2, df);
  return model.units ? flipScale(t, df, scoreCount(model)) : t / Math.sqrt(t * t + df);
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

/** Flips the sign of each unit's reduced-model residuals, which keeps every unit's own variance and dependence. */
function signFlipper(unitCount: number): Shuffler {
  const scale = 1 / Math.sqrt(unitCount);
  return {
    columns: 1,
    cap: 0,
    draw(random, design): void {
      for (let unit = 0; unit < unitCount; unit++)
        design[unit] = (2 * Math.floor(2 * random.uniform()) - 1) * scale;
    },
  };
}
