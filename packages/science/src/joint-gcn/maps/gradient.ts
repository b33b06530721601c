import { unpackTriangle } from "../../connectome/triangle.ts";
import { dot } from "../../linalg/orthonormal.ts";
import { symmetricEigen } from "../../linalg/symmetric-eigen.ts";
import { mean, quantile, sum } from "../../statistics/descriptive.ts";

function scaledByDegree(matrix: Float64Array[]): { scaled: Float64Array[]; degrees: number[] } {
  const degrees = matrix.map(sum);
  return {
    degrees,
    scaled: matrix.map((row, i) => row.map((value, j) => value / Math.sqrt(degrees[i] * degrees[j]))),
  };
}

/**
 * The principal gradient of a mean FC triangle: the diffusion map of the angles between the regions' strongest
 * tenth of connections. It has a mean square of one and an arbitrary sign, and is NaN for an empty region.
 */
export function principalGradient(meanFc: ArrayLike<number>, regionCount: number): Float64Array {
  const square = unpackTriangle(meanFc, regionCount, new Float64Array(regionCount ** 2));
  const profiles = Array.from({ length: regionCount }, (_, region) => {
    const row = square.subarray(region * regionCount, (region + 1) * regionCount);
    const cut = quantile(row, 0.9);
    const strongest = row.map((value) => (value >= cut ? value : 0));
    return { region, strongest, length: Math.sqrt(dot(strongest, strongest)) };
  }).filter(({ length }) => length > 0);
  const gradient = new Float64Array(regionCount).fill(Number.NaN);
  if (profiles.length < 3) return gradient;

  const affinity = profiles.map((a) =>
    Float64Array.from(
      profiles,
      (b) => 1 - Math.acos(Math.min(1, dot(a.strongest, b.strongest) / (a.length * b.length))) / Math.PI,
    ),
  );
  // The second scaling gives the symmetric form of the row-normalised matrix.
  const { scaled, degrees } = scaledByDegree(scaledByDegree(affinity).scaled);
  const { vectors } = symmetricEigen(
    scaled.flatMap((row) => [...row]),
    profiles.length,
  );
  const second = degrees.map((degree, k) => vectors[profiles.length + k] / Math.sqrt(degree));
  const size = Math.sqrt(mean(second.map((value) => value ** 2)));
  for (const [k, { region }] of profiles.entries()) gradient[region] = second[k] / size;
  return gradient;
}

const TRANSMODAL = /default|dmn|fronto.?parietal|^cont|^frontal|^temporal/i;
const UNIMODAL = /vis|som|motor|audit|occipital|central/i;

/** Turns transmodal regions positive, where the names of the atlas's networks or lobes tell which they are. */
export function orientGradient(
  gradient: Float64Array,
  networks: (string | null)[],
): { gradient: Float64Array; oriented: boolean } {
  const [high, low] = [TRANSMODAL, UNIMODAL].map((pattern) =>
    mean(gradient.filter((value, region) => Number.isFinite(value) && pattern.test(networks[region] ?? ""))),
  );
  return {
    gradient: high < low ? gradient.map((value) => -value) : gradient,
    oriented: Number.isFinite(high - low),
  };
}
