import { dot, orthonormalBasis } from "../linalg/orthonormal.ts";

/** A family that has a site to itself has a leverage of one, yet says little about age. */
const MOST_LEVERAGE = 0.5;

/**
 * Prepares the cluster-robust covariance of generalised least squares, B · Σ uuᵀ · B. For each cluster, u is
 * XᵀV⁻¹r / (1 − h), where h is the sum of its rows' leverages; with one row each, that is HC3. The returned
 * function takes B = (XᵀV⁻¹X)⁻¹ and V⁻¹r.
 */
export function sandwich(
  columns: Float64Array[],
  clusters: number[][],
): (bread: Float64Array, residuals: Float64Array) => Float64Array {
  const size = columns.length;
  const clusterOf = new Int32Array(columns[0].length);
  for (const [cluster, rows] of clusters.entries()) for (const row of rows) clusterOf[row] = cluster;
  const scores = columns.map(() => new Float64Array(clusters.length));
  const meat = columns.map(() => new Float64Array(size));
  const leverage = new Float64Array(clusters.length);
  for (const direction of orthonormalBasis(columns))
    for (let row = 0; row < direction.length; row++) leverage[clusterOf[row]] += direction[row] ** 2;
  const enlarged = columns.map((column) =>
    column.map((value, row) => value / (1 - Math.min(MOST_LEVERAGE, leverage[clusterOf[row]]))),
  );

  return (bread, residuals) => {
    for (let i = 0; i < size; i++) {
      const column = enlarged[i];
      const score = scores[i].fill(0);
      for (let row = 0; row < column.length; row++) score[clusterOf[row]] += column[row] * residuals[row];
      for (let j = 0; j <= i; j++) meat[i][j] = meat[j][i] = dot(score, scores[j]);
    }
    const slices = meat.map((_, i) => bread.subarray(i * size, (i + 1) * size));
    const covariance = new Float64Array(size * size);
    const half = new Float64Array(size);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) half[j] = dot(slices[i], meat[j]);
      for (let j = 0; j < size; j++) covariance[i * size + j] = dot(half, slices[j]);
    }
    return covariance;
  };
}
