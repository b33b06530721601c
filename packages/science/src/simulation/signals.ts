import { backSolve, choleskyInPlace } from "../linalg/cholesky.ts";
import type { Random } from "../random/random.ts";
import type { Anatomy } from "./anatomy.ts";
import { PARTIAL_AGES, type PartialPattern, type Truth } from "./truth.ts";

const AUTOCORRELATION = 0.4;
const PATTERNS = Object.keys(PARTIAL_AGES) as PartialPattern[];

/** Draws frames × regions from the Gaussian graph that the truth gives for an age. */
export type SignalSimulator = (age: number, frames: number, random: Random) => Float32Array;

export function signalSimulator({ regions, source, target }: Anatomy, truth: Truth): SignalSimulator {
  const size = regions.length;
  // The diagonal counts the edges of all ages. It then dominates at every age, and being the same at each,
  // it lets no edge change the partial correlation of another.
  const diagonal = new Float64Array(size).fill(0.3);
  for (const pair of Object.values(truth.partial).flat()) {
    diagonal[source[pair]]++;
    diagonal[target[pair]]++;
  }
  const factors = new Map<string, Float64Array>();
  const factorAt = (age: number): Float64Array => {
    const present = PATTERNS.filter((name) => age >= PARTIAL_AGES[name][0] && age < PARTIAL_AGES[name][1]);
    const known = factors.get(present.join());
    if (known) return known;
    const precision = new Float64Array(size * size);
    for (let region = 0; region < size; region++) precision[region * size + region] = diagonal[region];
    for (const pair of present.flatMap((name) => truth.partial[name]))
      precision[target[pair] * size + source[pair]] = -1;
    choleskyInPlace(precision, size);
    factors.set(present.join(), precision);
    return precision;
  };

  return (age, frames, random) => {
    const factor = factorAt(age);
    const series = new Float32Array(frames * size);
    const state = Float64Array.from(regions, random.normal);
    const innovation = Math.sqrt(1 - AUTOCORRELATION ** 2);
    for (let frame = 0; frame < frames; frame++) {
      series.set(backSolve(factor, size, state.slice()), frame * size);
      for (let region = 0; region < size; region++) {
        state[region] = AUTOCORRELATION * state[region] + innovation * random.normal();
      }
    }
    return series;
  };
}
