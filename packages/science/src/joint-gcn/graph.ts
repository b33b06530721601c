import { unpackTriangle } from "../connectome/triangle.ts";
import { addScaled } from "../linalg/orthonormal.ts";
import { meanOfRows } from "../prediction/scaling.ts";

/** In the order of the joint graph's nodes. */
export const MODALITIES = ["fc", "sc"] as const;
export type Modality = (typeof MODALITIES)[number];

/** The edges of many scans, one triangle after another: FC as Fisher z, and SC as ln(1 + weight). */
export interface Connectomes extends Record<Modality, Float32Array> {
  regionCount: number;
  count: number;
}

export function triangleOf(connectomes: Connectomes, modality: Modality, scan: number): Float32Array {
  const length = connectomes[modality].length / connectomes.count;
  return connectomes[modality].subarray(scan * length, (scan + 1) * length);
}

export function meanTriangle(connectomes: Connectomes, modality: Modality): Float32Array {
  return meanOfRows(
    Array.from({ length: connectomes.count }, (_, scan) => triangleOf(connectomes, modality, scan)),
  );
}

/** A view of the scans from `first` up to, but without, `end`. */
export function sliceConnectomes(
  { regionCount, count, fc, sc }: Connectomes,
  first: number,
  end: number,
): Connectomes {
  const [length, last] = [fc.length / count, Math.min(end, count)];
  const [from, to] = [first * length, last * length];
  return { regionCount, count: last - first, fc: fc.subarray(from, to), sc: sc.subarray(from, to) };
}

export interface Graph {
  /** Â = D^(−½) A D^(−½), by rows. */
  adjacency: Float64Array;
  /** Each region's strength plus its eigenvector centrality, each as a share of the largest. */
  features: Float64Array;
}

/** The paper's graph of one modality. Negative weights are dropped, and only FC has self-loops. */
export function buildGraph(modality: Modality, triangle: Float32Array, regionCount: number): Graph {
  // The paper's ln((1 + r) / (1 − r)) is twice Fisher's z.
  const [factor, selfLoop] = modality === "fc" ? [2, 1] : [1, 0];
  const adjacency = unpackTriangle(triangle, regionCount, new Float64Array(regionCount ** 2));
  for (let at = 0; at < adjacency.length; at++)
    adjacency[at] = (factor / 2) * (adjacency[at] + Math.abs(adjacency[at]));

  const strength = timesVector(adjacency, new Float64Array(regionCount).fill(1));
  const centrality = leadingEigenvector(adjacency, strength);
  const features = asShareOfLargest(strength.slice()).map((share, region) => share + centrality[region]);

  const scale = strength.map((total) => (total + selfLoop > 0 ? (total + selfLoop) ** -0.5 : 0));
  for (let i = 0; i < regionCount; i++) {
    adjacency[i * regionCount + i] = selfLoop;
    for (let j = 0; j < regionCount; j++) adjacency[i * regionCount + j] *= scale[i] * scale[j];
  }
  return { adjacency, features };
}

/** Scales in place, and returns its argument. */
function asShareOfLargest(values: Float64Array): Float64Array {
  let largest = 0;
  for (let at = 0; at < values.length; at++) largest = Math.max(largest, values[at]);
  if (largest > 0) for (let at = 0; at < values.length; at++) values[at] /= largest;
  return values;
}

function timesVector(square: Float64Array, vector: Float64Array): Float64Array {
  const size = vector.length;
  const image = new Float64Array(size);
  for (let row = 0; row < size; row++) {
    let total = 0;
    for (let column = 0; column < size; column++) total += square[row * size + column] * vector[column];
    image[row] = total;
  }
  return image;
}

const MOST_ITERATIONS = 2000;

/** Power iteration from a non-negative start, scaled to a largest entry of one. */
function leadingEigenvector(square: Float64Array, start: Float64Array): Float64Array {
  let vector = asShareOfLargest(start.slice());
  for (let iteration = 0, change = 1; change > 1e-6 && iteration < MOST_ITERATIONS; iteration++) {
    const previous = vector;
    // Keeping a little of the old vector stops a bipartite graph from oscillating.
    vector = asShareOfLargest(timesVector(square, previous));
    addScaled(vector, 0.1, previous);
    asShareOfLargest(vector);
    change = 0;
    for (let at = 0; at < vector.length; at++) change = Math.max(change, Math.abs(vector[at] - previous[at]));
  }
  return vector;
}
