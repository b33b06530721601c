import type { ContrastModel } from "./contrast.ts";
import { fitEffects, type Outcomes } from "./fit.ts";
import { observedMean, sampleOutcomes } from "./outcomes.ts";

const SAMPLED_EDGES = 200;
/** At this ratio of true to assumed variance, a 5% test errs about 6% of the time. */
const TOLERATED_VARIANCE_RATIO = 1.1;

/**
 * Makes a classical model robust if its errors are too small across the edges. That happens where the visits
 * that weigh most are also the noisiest, such as a noisy site with the widest range of ages.
 */
export function guardVariance(edges: Outcomes, model: ContrastModel): ContrastModel {
  if (model.units) return model;
  const robust = { ...model, units: Int32Array.from(model.tested.keys()) };
  const sample = sampleOutcomes(edges, SAMPLED_EDGES);
  const [assumed, actual] = [model, robust].map((each) => fitEffects(sample, each).se);
  return observedMean(actual.map((se, edge) => (se / assumed[edge]) ** 2)) > TOLERATED_VARIANCE_RATIO
    ? robust
    : model;
}
