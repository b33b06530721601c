import digamma from "@stdlib/math-base-special-digamma";
import gammainc from "@stdlib/math-base-special-gammainc";
import gammaln from "@stdlib/math-base-special-gammaln";
import { mean } from "../../statistics/descriptive.ts";
import { normalFromLogTail, normalLogTail } from "../../statistics/distributions.ts";
import { sortedSizes } from "./thresholds.ts";

/** A generalised normal density, ∝ exp(−(|y − centre| / scale)^shape), and the logit of its weight. */
interface Component {
  logit: number;
  centre: number;
  scale: number;
  shape: number;
}

const BINS = 256;
const STEP = 0.5;
const MOST_SAMPLED = 100_000;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** The normal score of a two-sided p-value. The floor keeps z = 0 finite. */
function fold(size: number): number {
  return normalFromLogTail(Math.min(Math.LN2 + normalLogTail(size), -1e-15));
}

/**
 * Liang and Zhang's empirical-Bayes test, made deterministic. Returns the smallest |z| that it declares at
 * false discovery rate `level`, or infinity.
 */
export function mixtureThreshold(scores: Float64Array[], level: number): number {
  const sizes = sortedSizes(scores);
  const total = sizes.length;
  const stride = Math.ceil(total / MOST_SAMPLED);
  const sample = new Float64Array(Math.floor(total / stride)).map((_, at) =>
    fold(sizes[(at + 1) * stride - 1]),
  );
  const [low, high] = fitMixture(sample).sort((a, b) => a.centre - b.centre);
  const nullCount = total / (1 + Math.exp(high.logit - low.logit));
  const expectedFalse = (rank: number): number => nullCount * upperTail(low, fold(sizes[rank]));

  // No rank can pass before its expected false count drops below the allowance of an earlier rank, so jump there.
  for (let rank = 0; rank < total; ) {
    const allowance = level * (total - rank);
    if (expectedFalse(rank) < allowance) return sizes[rank];
    let passing = total;
    for (rank++; rank < passing; ) {
      const middle = (rank + passing) >>> 1;
      if (expectedFalse(middle) < allowance) passing = middle;
      else rank = middle + 1;
    }
  }
  return Number.POSITIVE_INFINITY;
}

function upperTail({ centre, scale, shape }: Component, y: number): number {
  const beyond = gammainc((Math.abs(y - centre) / scale) ** shape, 1 / shape, true, true) / 2;
  return y >= centre ? beyond : 1 - beyond;
}

function startFrom(values: Float64Array, weight: number): Component {
  const centre = mean(values);
  const scale = Math.sqrt(2 * mean(values.map((y) => (y - centre) ** 2)));
  return { logit: Math.log(weight), centre: clamp(centre, -20, 40), scale: clamp(scale, 0.1, 10), shape: 2 };
}

function binned(sorted: Float64Array): { y: number; share: number }[] {
  const width = (sorted[sorted.length - 1] - sorted[0]) / BINS || 1;
  const sums = new Float64Array(BINS);
  const counts = new Float64Array(BINS);
  for (const y of sorted) {
    const bin = Math.min(BINS - 1, Math.floor((y - sorted[0]) / width));
    sums[bin] += y;
    counts[bin]++;
  }
  return [...counts].flatMap((count, bin) =>
    count ? { y: sums[bin] / count, share: count / sorted.length } : [],
  );
}

/** Stops where the reference's stochastic steps stop: run to convergence, it finds masses of edges in noise. */
function fitMixture(sorted: Float64Array): Component[] {
  const count = sorted.length;
  const split = Math.max(1, Math.floor(0.99 * count));
  const components = [
    startFrom(sorted.subarray(0, split), 0.99),
    startFrom(sorted.subarray(split - 1), 0.01),
  ];
  const bins = binned(sorted);
  const terms = components.map(() => ({
    logU: new Float64Array(bins.length),
    power: new Float64Array(bins.length),
    logDensity: new Float64Array(bins.length),
  }));
  const budget = count <= 100 ? count : 100 * (1 + Math.log(count / 100));
  for (let travelled = 0; travelled < budget; travelled += STEP) {
    for (const [c, { logit, centre, scale, shape }] of components.entries()) {
      const { logU, power, logDensity } = terms[c];
      const constant = logit + Math.log(shape / (2 * scale)) - gammaln(1 / shape);
      for (let bin = 0; bin < bins.length; bin++) {
        logU[bin] = Math.log(Math.max(1e-10, Math.abs(bins[bin].y - centre) / scale));
        power[bin] = Math.exp(shape * logU[bin]);
        logDensity[bin] = constant - power[bin];
      }
    }
    const logits = components.map((component) => component.logit);
    for (const [c, component] of components.entries()) {
      const { centre, scale, shape } = component;
      const { logU, power, logDensity } = terms[c];
      let [mass, pull, spread, peak] = [0, 0, 0, 0];
      for (let bin = 0; bin < bins.length; bin++) {
        const { y, share } = bins[bin];
        const responsibility = share / (1 + Math.exp(terms[1 - c].logDensity[bin] - logDensity[bin]));
        mass += responsibility;
        if (y !== centre) pull += (responsibility * power[bin]) / (y - centre);
        spread += responsibility * power[bin];
        peak += responsibility * power[bin] * logU[bin];
      }
      component.logit += STEP * (mass - 1 / (1 + Math.exp(logits[1 - c] - logits[c])));
      component.centre = clamp(centre + STEP * shape * pull, -20, 40);
      component.scale = clamp(scale + (STEP * (shape * spread - mass)) / scale, 0.1, 10);
      const shapeSlope = mass * (1 / shape + digamma(1 / shape) / shape ** 2) - peak;
      component.shape = clamp(shape + STEP * shapeSlope, 0.1, 10);
    }
  }
  return components;
}
