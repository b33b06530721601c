import type { Random } from "../random/random.ts";
import { finiteValues, mean, standardDeviation } from "../statistics/descriptive.ts";
import type { Anatomy } from "./anatomy.ts";
import type { SimulatedVisit } from "./people.ts";
import type { Truth } from "./truth.ts";

/** The sizes of the planted effects. FC is in Fisher z, and SC in the logarithm of the count. */
const EFFECTS = {
  fcPerYear: 0.025,
  scPerYear: 0.03,
  /** For each standard deviation of a tract's strength. */
  couplingPerYear: 0.014,
  groupDifference: -0.15,
  /** Per millimetre of motion, between regions that touch. It fades with distance. */
  motion: 0.9,
};
const MIDDLE_AGE = 15;

/** One stream per source of variation, so that relatives, and a person's visits, draw the same numbers. */
export interface Variation {
  site: Random;
  family: Random;
  person: Random;
  visit: Random;
}

export interface MatrixSimulator {
  /** Streamline counts. */
  sc(visit: SimulatedVisit, variation: Variation): Float32Array;
  /** Pearson's r. */
  fc(visit: SimulatedVisit, variation: Variation): Float32Array;
}

export function matrixSimulator(anatomy: Anatomy, truth: Truth): MatrixSimulator {
  const { regions, source, target, tract, baseline, distance } = anatomy;
  const indicator = (length: number, positions: number[]): Uint8Array => {
    const flags = new Uint8Array(length);
    for (const position of positions) flags[position] = 1;
    return flags;
  };
  const strengthening = indicator(tract.length, truth.strengthening);
  const differing = indicator(tract.length, truth.groupDifference);
  const coupled = indicator(regions.length, truth.coupling);
  const present = finiteValues(tract);
  const [centre, spread] = [mean(present), standardDeviation(present) || 1];
  const standardTract = tract.map((value) => (value - centre) / spread || 0);
  const nearness = distance.map((millimetres) => Math.exp(-millimetres / 50));
  const regionOffsets = ({ site, family }: Variation, size: number): Float64Array =>
    Float64Array.from(regions, () => size * (site.normal() + family.normal()));

  return {
    sc(visit, variation): Float32Array {
      const offset = regionOffsets(variation, 0.04);
      const size = (visit.sex === "male" ? 0.05 : -0.05) + 0.05 * variation.person.normal();
      const growth = EFFECTS.scPerYear * (visit.age - MIDDLE_AGE);
      const counts = new Float32Array(tract.length);
      for (let pair = 0; pair < counts.length; pair++) {
        if (Number.isNaN(tract[pair])) continue;
        const noise = 0.25 * variation.person.normal() + 0.15 * variation.visit.normal();
        const shift = size + offset[source[pair]] + offset[target[pair]] + growth * strengthening[pair];
        counts[pair] = Math.round(Math.exp(tract[pair] + shift + noise));
      }
      return counts;
    },
    fc(visit, variation): Float32Array {
      const offset = regionOffsets(variation, 0.015);
      const level = 0.02 * (variation.site.normal() + variation.visit.normal());
      const years = visit.age - MIDDLE_AGE;
      const tightening = EFFECTS.couplingPerYear * years;
      const difference = visit.group === "case" ? EFFECTS.groupDifference : 0;
      const correlations = new Float32Array(tract.length);
      for (let pair = 0; pair < correlations.length; pair++) {
        const i = source[pair];
        const j = target[pair];
        const structure = (0.02 + tightening * (coupled[i] + coupled[j])) * standardTract[pair];
        const planted = EFFECTS.fcPerYear * years * strengthening[pair] + difference * differing[pair];
        const nuisance =
          level + offset[i] + offset[j] + EFFECTS.motion * (visit.motion - 0.1) * nearness[pair];
        const noise = 0.08 * variation.person.normal() + 0.1 * variation.visit.normal();
        correlations[pair] = Math.tanh(baseline[pair] + structure + planted + nuisance + noise);
      }
      return correlations;
    },
  };
}
