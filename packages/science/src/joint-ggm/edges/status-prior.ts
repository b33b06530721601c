import { sum } from "../../statistics/descriptive.ts";
import type { Emissions } from "./emissions.ts";
import type { PathSums, StatusPrior } from "./status-paths.ts";

const ITERATIONS = 20;
const PSEUDO_COUNT = 0.1;
const MOST_NOTABLE = 8000;
const MOST_PLAIN = 3000;

/** Pairs that look like edges, and an even sample of the plain ones, each with the number that it stands for. */
function trainingPairs(psi: Float64Array[]): { pair: number; weight: number }[] {
  const notable: number[] = [];
  const plain: number[] = [];
  const pooledBar = 2.5 * Math.sqrt(psi.length);
  for (let pair = 0; pair < psi[0].length; pair++) {
    let total = 0;
    let largest = 0;
    for (let k = 0; k < psi.length; k++) {
      total += psi[k][pair];
      largest = Math.max(largest, Math.abs(psi[k][pair]));
    }
    (largest > 3 || Math.abs(total) > pooledBar ? notable : plain).push(pair);
  }
  const thin = (pairs: number[], most: number): { pair: number; weight: number }[] => {
    const length = Math.min(most, pairs.length);
    const weight = pairs.length / length;
    return Array.from({ length }, (_, at) => ({ pair: pairs[Math.floor(at * weight)], weight }));
  };
  return [...thin(notable, MOST_NOTABLE), ...thin(plain, MOST_PLAIN)];
}

/** Learns from all pairs, by EM, how common edges are, how often they switch, and their strengths and signs. */
export function fitStatusPrior(psi: Float64Array[], emissions: Emissions, paths: PathSums): StatusPrior {
  const training = trainingPairs(psi);
  const densities = new Float64Array(training.length * emissions.length);
  for (const [at, { pair }] of training.entries()) emissions.fill(pair, densities, at * emissions.length);
  const weights = Float64Array.from(training, ({ weight }) => weight);
  const effects = new Float64Array(emissions.effectCount).fill(1 / emissions.effectCount);
  let prior: StatusPrior = { start: 0.01, appear: 0.001, vanish: 0.05, effects };
  for (let iteration = 0; iteration < ITERATIONS; iteration++)
    prior = improve(prior, densities, weights, paths);
  return prior;
}

function improve(
  prior: StatusPrior,
  densities: Float64Array,
  weights: Float64Array,
  paths: PathSums,
): StatusPrior {
  const length = densities.length / weights.length;
  const effects = new Float64Array(prior.effects.length).fill(PSEUDO_COUNT);
  let [started, appeared, couldAppear, vanished, couldVanish] = [0, 0, 0, 0, 0];
  for (let at = 0; at < weights.length; at++) {
    paths.sum(densities, at * length, prior);
    const scale = weights[at] / paths.total;
    started += scale * paths.started;
    appeared += scale * paths.appeared;
    couldAppear += scale * paths.couldAppear;
    vanished += scale * paths.vanished;
    couldVanish += scale * paths.couldVanish;
    for (let effect = 0; effect < effects.length; effect++) effects[effect] += scale * paths.byEffect[effect];
  }
  const rate = (count: number, chances: number): number => (count + PSEUDO_COUNT) / (chances + 1);
  const effectTotal = sum(effects);
  return {
    start: rate(started, sum(weights)),
    appear: rate(appeared, couldAppear),
    vanish: rate(vanished, couldVanish),
    effects: effects.map((count) => count / effectTotal),
  };
}
