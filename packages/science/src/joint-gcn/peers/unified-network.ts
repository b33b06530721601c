import { packTriangle, pairCount } from "../../connectome/triangle.ts";
import { multiply } from "../../kernels/product.ts";
import { symmetricEigen } from "../../linalg/symmetric-eigen.ts";
import { mean } from "../../statistics/descriptive.ts";
import type { Connectomes } from "../graph.ts";
import { correlationSquare, rowSums, tractSquare } from "./squares.ts";

/** The weights of the fit to the time series, λ, and of smoothness over SC, μ, that training chooses from. */
export const UNIFIED_SETTINGS = [0.5, 4].flatMap((lambda) => [0.1, 1].map((mu) => ({ lambda, mu })));

export interface UnifiedNetwork {
  edges: Float32Array;
  pageRank: Float32Array;
}

const ITERATIONS = 25;
const PENALTY = 3;

/**
 * For each setting, U minimises ‖U‖∗ + λ‖T − TU‖² + μ tr(U L Uᵀ), where TᵀT is the correlation matrix and L is
 * the Laplacian of SC at a mean degree of one. The network is (|U| + |Uᵀ|) / 2.
 */
export function unifiedNetworks(connectomes: Connectomes, scan: number): UnifiedNetwork[] {
  const size = connectomes.regionCount;
  const shape = { rows: size, depth: size, columns: size };
  const tracts = tractSquare(connectomes, scan);
  const degrees = rowSums(tracts, size);
  const unit = mean(degrees) || 1;
  const laplacian = tracts.map((value, at) => (at % (size + 1) === 0 ? degrees[at % size] : -value) / unit);
  // In these two eigenbases the quadratic terms act on each entry alone, and the nuclear norm is the same.
  const [left, right] = [correlationSquare(connectomes, scan), laplacian].map((square) =>
    symmetricEigen(square, size),
  );
  const identity = multiply(left.vectors, right.vectors, { ...shape, transposeRight: true });

  return UNIFIED_SETTINGS.map(({ lambda, mu }) => {
    const fit = identity.map((_, at) => 2 * lambda * Math.max(0, left.values[Math.floor(at / size)]));
    const curvature = fit.map((value, at) => value + 2 * mu * right.values[at % size] + PENALTY);
    let [shrunk, dual]: Float32Array[] = [new Float32Array(size ** 2), new Float32Array(size ** 2)];
    // The alternating direction method of multipliers.
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      const free = dual.map(
        (value, at) => value + (fit[at] * identity[at] + PENALTY * (shrunk[at] - value)) / curvature[at],
      );
      shrunk = shrinkSingularValues(free, size, 1 / PENALTY);
      dual = free.map((value, at) => value - shrunk[at]);
    }
    const u = multiply(
      multiply(left.vectors, shrunk, { ...shape, transposeLeft: true }),
      right.vectors,
      shape,
    );
    const network = u.map((value, at) =>
      at % (size + 1) === 0
        ? 0
        : (Math.abs(value) + Math.abs(u[(at % size) * size + Math.floor(at / size)])) / 2,
    );
    return {
      edges: packTriangle(network, size, new Float32Array(pairCount(size))),
      pageRank: pageRank(network, size),
    };
  });
}

/** Sets every singular value to one by Newton–Schulz steps, which need only matrix products. */
function polarFactor(matrix: Float32Array, size: number, steps: number): Float32Array {
  const shape = { rows: size, depth: size, columns: size };
  const gram = multiply(matrix, matrix, { ...shape, transposeLeft: true });
  const bound = gram.reduce((total, value) => total + value * value, 0) ** 0.25 || 1;
  const factor = matrix.map((value) => value / bound);
  const cubed = new Float32Array(factor.length);
  for (let step = 0; step < steps; step++) {
    multiply(factor, multiply(factor, factor, { ...shape, transposeLeft: true }, gram), shape, cubed);
    for (let at = 0; at < factor.length; at++) factor[at] = 1.5 * factor[at] - 0.5 * cubed[at];
  }
  return factor;
}

/** Lowers each singular value by `amount`, down to zero. With X = QH, that is (X − amount·Q) where H > amount. */
function shrinkSingularValues(matrix: Float32Array, size: number, amount: number): Float32Array {
  const shape = { rows: size, depth: size, columns: size };
  const rotation = polarFactor(matrix, size, 10);
  const lowered = matrix.map((value, at) => value - amount * rotation[at]);
  const excess = multiply(rotation, matrix, { ...shape, transposeLeft: true });
  for (let at = 0; at < excess.length; at += size + 1) excess[at] -= amount;
  return multiply(lowered, polarFactor(excess, size, 13), shape).map(
    (value, at) => (value + lowered[at]) / 2,
  );
}

const DAMPING = 0.85;

function pageRank(symmetric: Float32Array, size: number): Float32Array {
  const degrees = rowSums(symmetric, size);
  let ranks = new Float64Array(size).fill(1 / size);
  for (let step = 0; step < 80; step++) {
    const shares = ranks.map((rank, region) =>
      degrees[region] > 0 ? (DAMPING * rank) / degrees[region] : 0,
    );
    const passed = new Float64Array(size);
    for (let i = 0, at = 0; i < size; i++)
      for (let j = 0; j < size; j++, at++) passed[i] += symmetric[at] * shares[j];
    const rest = 1 / size - mean(passed);
    ranks = passed.map((value) => value + rest);
  }
  return Float32Array.from(ranks);
}
