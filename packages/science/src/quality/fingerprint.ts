import { createRandom } from "../random/random.ts";

const FINGERPRINT_LENGTH = 64;

/**
 * Folds a matrix into a few numbers with random signs, which keeps the distances between matrices to within
 * about a tenth (a count sketch). A missing value adds nothing.
 */
export function fingerprinter(pairCount: number): (values: ArrayLike<number>) => Float64Array {
  const random = createRandom(0);
  const signs = Int8Array.from({ length: pairCount }, () => 2 * random.below(2) - 1);
  const places = Uint8Array.from(signs, () => random.below(FINGERPRINT_LENGTH));
  return (values) => {
    const fingerprint = new Float64Array(FINGERPRINT_LENGTH);
    for (let pair = 0; pair < pairCount; pair++)
      fingerprint[places[pair]] += signs[pair] * (values[pair] || 0);
    return fingerprint;
  };
}
