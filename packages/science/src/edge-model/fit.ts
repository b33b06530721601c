import { dot, residualise } from "../linalg/orthonormal.ts";
import { tTwoSided } from "../statistics/distributions.ts";
import { type Contrast, type ContrastModel, prepareContrast, restrictModel, unitCount } from "./contrast.ts";
import { allowForSkew } from "./skew.ts";

export const EFFECT_FIELDS = ["estimate", "se", "margin", "df", "p", "n", "residualSd", "statistic"] as const;

/**
 * One value per outcome, and NaN (apart from `n`) where it could not be tested. `margin` is half the 95%
 * interval. `statistic` is the signed correlation that shuffles are compared with.
 */
export type Effects = Record<(typeof EFFECT_FIELDS)[number], Float64Array>;

/** Outcomes by rows: `width` values for each visit, with NaN for missing. */
export interface Outcomes {
  values: Float32Array;
  width: number;
}

export interface FitOptions {
  /** The outcomes from `first` up to `end`; all by default. */
  first?: number;
  end?: number;

  /** Receives each outcome's scores for shuffling, `scoreCount(model)` for each. */
  scores?: Float32Array;
}

function emptyEffects(count: number): Effects {
  return Object.fromEntries(
    EFFECT_FIELDS.map((field) => [field, new Float64Array(count).fill(Number.NaN)]),
  ) as Effects;
}

export function scoreCount({ tested, units }: ContrastModel): number {
  return units ? unitCount(units) : tested.length;
}

/**
 * A robust t on the scale of the flipped scores. A sum of df + 1 equal units divided by its own length is this
 * function of their t, so both have the same tails.
 */
export function flipScale(t: number, df: number, units: number): number {
  return Math.sign(t) * Math.sqrt((df + 1) / (1 + df / (t * t)) / units);
}

/** Outcomes are transposed this many at a time: one cache line of each visit. */
const GATHER = 16;
/** Bounds the memory spent on remembering designs for patterns of missing visits. */
const CACHED_VALUES = 8e6;

/** Least squares for each outcome, on the visits that have it. */
export function fitEffects(
  { values, width }: Outcomes,
  model: ContrastModel,
  { first = 0, end = width, scores }: FitOptions = {},
): Effects {
  const visitCount = model.tested.length;
  const depth = scoreCount(model);
  const effects = emptyEffects(end - first);
  const complete = prepareContrast(model);
  const everyRow = Array.from(model.tested.keys());
  const partial = new Map<string, Contrast | null>();
  const columns = new Float64Array(GATHER * visitCount);
  const unitSums = new Float64Array(depth);

  for (let outcome = first; outcome < end; outcome++) {
    const at = outcome - first;
    if (at % GATHER === 0) gather(values, width, outcome, Math.min(GATHER, end - outcome), columns);
    let y = columns.subarray((at % GATHER) * visitCount, ((at % GATHER) + 1) * visitCount);
    let rows = everyRow;
    let contrast = complete;
    if (Number.isNaN(dot(y, y))) {
      const observed = y;
      const pattern = everyRow.filter((row) => Number.isNaN(observed[row])).join();
      rows = everyRow.filter((row) => !Number.isNaN(observed[row]));
      y = y.filter((value) => !Number.isNaN(value));
      if (partial.size * visitCount * (model.nuisance.length + 3) > CACHED_VALUES) partial.clear();
      if (!partial.has(pattern)) partial.set(pattern, prepareContrast(restrictModel(model, rows)));
      contrast = partial.get(pattern) ?? null;
    }
    effects.n[at] = y.length;
    if (!complete || !contrast) continue;

    const { direction, robustWeights } = contrast;
    const rawSquares = dot(y, y);
    const reducedSquares = dot(residualise(y, contrast.nuisanceBasis), y);
    // Variation below the precision of float32 is rounding, not data.
    if (!(reducedSquares > 1e-13 * rawSquares)) continue;
    const along = dot(y, direction);
    const residualSd = Math.sqrt(Math.max(0, reducedSquares - along * along) / contrast.residualDf);
    const own = scores?.subarray(at * depth, (at + 1) * depth);
    let error = residualSd;
    if (model.units && robustWeights) {
      const { units } = model;
      unitSums.fill(0);
      for (let i = 0; i < y.length; i++)
        unitSums[units[rows[i]]] += robustWeights[i] * (y[i] - along * direction[i]);
      error = Math.max(Math.sqrt(dot(unitSums, unitSums)), contrast.separateGroups ? residualSd : 0);
      unitSums.fill(0);
      for (let i = 0; i < y.length; i++) unitSums[units[rows[i]]] += direction[i] * y[i];
      const scale = 1 / Math.sqrt(dot(unitSums, unitSums));
      effects.statistic[at] = flipScale(along / error, contrast.df, depth);
      for (let unit = 0; own && unit < depth; unit++) own[unit] = unitSums[unit] * scale;
    } else {
      const scale = 1 / Math.sqrt(reducedSquares);
      // Fewer visits give a wider correlation, so it is narrowed to the spread that shuffling all visits gives.
      effects.statistic[at] =
        along * scale * Math.sqrt((contrast.residualDf + 1) / (complete.residualDf + 1));
      for (let i = 0; own && i < y.length; i++) own[rows[i]] = y[i] * scale;
    }
    effects.estimate[at] = along / contrast.length;
    effects.se[at] = error / contrast.length;
    effects.margin[at] = contrast.critical * effects.se[at];
    effects.df[at] = contrast.df;
    const p = tTwoSided(along / error, contrast.df);
    // A skewed column already costs a robust test most of its degrees of freedom.
    effects.p[at] = robustWeights ? p : allowForSkew(p, direction, y);
    effects.residualSd[at] = residualSd;
  }
  return effects;
}

function gather(
  values: Float32Array,
  width: number,
  first: number,
  count: number,
  columns: Float64Array,
): void {
  const visitCount = columns.length / GATHER;
  for (let visit = 0; visit < visitCount; visit++) {
    for (let k = 0; k < count; k++) columns[k * visitCount + visit] = values[visit * width + first + k];
  }
}
