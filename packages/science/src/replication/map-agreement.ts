import { addScaled, dot } from "../linalg/orthonormal.ts";
import { symmetricEigen } from "../linalg/symmetric-eigen.ts";
import type { Random } from "../random/random.ts";
import { mean, pearson, ranks } from "../statistics/descriptive.ts";
import { permutationP } from "../statistics/multiple-testing.ts";

export interface MapAgreement {
  /** Spearman's correlation over the regions that both maps have. */
  correlation: number;
  /** One-sided. NaN without distances, because smooth maps correlate by chance and no valid null exists. */
  p: number;
}

/** Moran's eigenvectors for inverse distance: spatial patterns from the smoothest to the roughest. */
function moranEigenvectors(regions: number[], distance: (a: number, b: number) => number): Float64Array[] {
  const weights = regions.map((a) => regions.map((b) => (a === b ? 0 : 1 / Math.max(1, distance(a, b)))));
  const rowMeans = weights.map(mean);
  const overall = mean(rowMeans);
  const centred = weights.flatMap((row, i) =>
    row.map((weight, j) => weight - rowMeans[i] - rowMeans[j] + overall),
  );
  const { vectors } = symmetricEigen(centred, regions.length);
  return regions.map((_, k) => vectors.subarray(k * regions.length, (k + 1) * regions.length));
}

/** Tests two regional maps' agreement against maps that are exactly as smooth, by Moran spectral randomisation. */
export function mapAgreement(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  distance: ((a: number, b: number) => number) | null,
  nulls: number,
  random: Random,
): MapAgreement {
  const regions = Array.from(a, (_, region) => region).filter((region) =>
    Number.isFinite(a[region] + b[region]),
  );
  const [x, y] = [a, b].map((map) =>
    ranks(regions.map((region) => map[region])).map((rank) => rank - (regions.length + 1) / 2),
  );
  const correlation = pearson(x, y);
  if (!distance || Number.isNaN(correlation)) return { correlation, p: Number.NaN };
  const patterns = moranEigenvectors(regions, distance);
  const chance = new Float64Array(nulls);
  for (const pattern of patterns) {
    const signs = chance.map(() => (random.uniform() < 0.5 ? -1 : 1));
    addScaled(chance, dot(pattern, x) * dot(pattern, y), signs);
  }
  return { correlation, p: permutationP(dot(x, y), chance.sort()) };
}
