import { pairCount, pairEnds } from "../connectome/triangle.ts";
import { firstIntegers } from "../prediction/problem.ts";
import { createRandom } from "../random/random.ts";
import type { Connectomes } from "./graph.ts";

export interface PlantedCohort {
  connectomes: Connectomes;
  ages: Float64Array;
  /** 1 for the regions whose coupling rises with age. */
  planted: Uint8Array;
}

/**
 * Simulates people aged 12 to 22 in whom FC follows SC more closely with age, in a fifth of the regions.
 * `effect` is the rise in their correlation for one standard deviation of age. No mean weight changes.
 */
export function simulatePlantedCohort(
  count: number,
  regionCount: number,
  seed: number,
  effect = 0.05,
): PlantedCohort {
  const random = createRandom(seed);
  const pairs = pairCount(regionCount);
  const { source, target } = pairEnds(regionCount);
  const planted = new Uint8Array(regionCount);
  for (const region of random.shuffle(firstIntegers(regionCount)).subarray(0, Math.round(regionCount / 5)))
    planted[region] = 1;
  const anatomy = Float64Array.from({ length: pairs }, random.normal);
  const ages = Float64Array.from({ length: count }, () => 12 + 10 * random.uniform());
  const [fc, sc] = [0, 1].map(() => new Float32Array(new SharedArrayBuffer(4 * count * pairs)));
  ages.forEach((age, scan) => {
    const coupling = Array.from(
      planted,
      (chosen) => 0.4 + 0.1 * random.normal() + (chosen * effect * (age - 17)) / 2.9,
    );
    for (let pair = 0, at = scan * pairs; pair < pairs; pair++, at++) {
      const tract = Math.log1p(Math.round(Math.exp(3 + anatomy[pair] + 0.3 * random.normal())));
      const shared = Math.min(0.95, Math.max(0, (coupling[source[pair]] + coupling[target[pair]]) / 2));
      sc[at] = tract;
      fc[at] = 0.3 + 0.15 * (shared * (tract - 3) + Math.sqrt(1 - shared ** 2) * random.normal());
    }
  });
  return { connectomes: { regionCount, count, fc, sc }, ages, planted };
}
