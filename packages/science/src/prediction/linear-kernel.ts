import { multiply, type ProductKernel } from "../kernels/product.ts";
import { type Allocate, floats, kernels, roundUp, withArena } from "../kernels/runtime.ts";
import { sum } from "../statistics/descriptive.ts";
import { covariateCount, firstIntegers, type Problem } from "./problem.ts";
import { fitScaling, type Scaling } from "./scaling.ts";
import type { Split } from "./splits.ts";

/** A matrix with a row for each scan, and how to scale its columns. */
export interface Features extends Scaling {
  values: Float32Array;
}

export function standardised(values: Float32Array, { target, train }: Problem): Features {
  return { values, ...fitScaling(values, values.length / target.length, train) };
}

/** The covariates, which are standardised already, with a weight that lessens their share of a penalty. */
export function covariateFeatures(problem: Problem, weight: number): Features {
  const width = covariateCount(problem);
  return {
    values: problem.covariates,
    centre: new Float32Array(width),
    factor: new Float32Array(width).fill(weight),
  };
}

export function varyingCount(features: Features[]): number {
  return sum(features.map(({ factor }) => factor.filter((value) => value > 0).length));
}

interface Kernels extends ProductKernel {
  transpose(...values: number[]): void;
  scaleColumns(...values: number[]): void;
}

const BLOCK = 256;
/** An odd number of cache lines per row spreads a column over the whole cache. */
const BLOCK_STRIDE = BLOCK + 16;
const STRIPE = 128;

/**
 * Fills the block at `address` with one run of scaled columns after another, so that no scaled copy is needed.
 * It yields each run's width, which zeros pad to a multiple of 4.
 */
function* columnBlocks(
  features: Features[],
  rows: Int32Array,
  address: number,
  allocate: Allocate,
): Generator<number> {
  const [centres, factors] = [allocate(4 * BLOCK), allocate(4 * BLOCK)];
  const memory = Buffer.from(kernels().memory.buffer);
  for (const { values, centre, factor } of features) {
    // `copy` needs no new view for each piece, as `set` does. It wraps offsets at 4 GB, so each row has a Buffer.
    const sources = Array.from(rows, (row) =>
      Buffer.from(values.buffer, values.byteOffset + 4 * row * centre.length, 4 * centre.length),
    );
    for (let first = 0; first < centre.length; first += BLOCK) {
      const span = Math.min(BLOCK, centre.length - first);
      floats(centres, BLOCK).set(centre.subarray(first, first + span));
      floats(factors, BLOCK)
        .fill(0)
        .set(factor.subarray(first, first + span));
      for (let row = 0; row < rows.length; row++) {
        sources[row].copy(memory, address + 4 * row * BLOCK_STRIDE, 4 * first, 4 * (first + span));
      }
      const width = roundUp(span, 4);
      kernels<Kernels>().scaleColumns(address, BLOCK_STRIDE, rows.length, width, centres, factors);
      yield width;
    }
  }
}

function trainThenTest({ train, test }: Split): Int32Array {
  return Int32Array.from([...train, ...test]);
}

/** The split, with its scans counted as the Gram matrix counts them. */
export function kernelSplit({ train, test }: Split): Split {
  const rows = firstIntegers(train.length + test.length);
  return { train: rows.subarray(0, train.length), test: rows.subarray(train.length) };
}

/** The inner products of each training scan with the training scans and then the test scans. */
export function gramMatrix(features: Features[], split: Split): Float32Array {
  const rows = trainThenTest(split);
  const [trained, total] = [split.train.length, rows.length];
  const { product, transpose } = kernels<Kernels>();
  return withArena((allocate) => {
    const width = roundUp(total, 16);
    const stride = width | 16;
    const [out, left, right] = [trained * stride, width * BLOCK_STRIDE, BLOCK * stride].map((count) =>
      allocate(4 * count),
    );
    for (const depth of columnBlocks(features, rows, left, allocate)) {
      transpose(right, stride, left, BLOCK_STRIDE, width, depth);
      // The matrix is symmetric, so each stripe of rows starts at the diagonal.
      for (let first = 0; first < trained; first += STRIPE) {
        const height = Math.min(STRIPE, trained - first);
        product(
          out + 4 * first * (stride + 1),
          stride,
          left + 4 * first * BLOCK_STRIDE,
          BLOCK_STRIDE,
          1,
          right + 4 * first,
          stride,
          height,
          width - first,
          depth,
        );
      }
    }
    const upper = floats(out, trained * stride);
    const gram = new Float32Array(trained * total);
    for (let i = 0; i < trained; i++) {
      for (let j = 0; j < total; j++)
        gram[i * total + j] = j < i ? upper[j * stride + i] : upper[i * stride + j];
    }
    return gram;
  });
}

/** Multiplies vectors, each with one weight per training scan, by the Gram matrix. */
export type KernelProduct = (vectors: Float32Array) => Float32Array;

export function storedKernel(features: Features[], split: Split): KernelProduct {
  const gram = gramMatrix(features, split);
  const depth = split.train.length;
  return (vectors) =>
    multiply(vectors, gram, { rows: vectors.length / depth, depth, columns: gram.length / depth });
}

/** Passes over the features for each product, so time and memory grow with the scans and not their square. */
export function streamedKernel(features: Features[], split: Split): KernelProduct {
  const rows = trainThenTest(split);
  const [trained, total] = [split.train.length, rows.length];
  const { product } = kernels<Kernels>();
  return (vectors) =>
    withArena((allocate) => {
      // Each vector is a lane, and here a column.
      const count = vectors.length / trained;
      const lanes = roundUp(count, 16);
      const [block, given, weights, sums] = [
        total * BLOCK_STRIDE,
        trained * lanes,
        BLOCK * lanes,
        total * lanes,
      ].map((length) => allocate(4 * length));
      const columns = floats(given, trained * lanes);
      for (let lane = 0; lane < count; lane++)
        for (let row = 0; row < trained; row++) columns[row * lanes + lane] = vectors[lane * trained + row];
      for (const width of columnBlocks(features, rows, block, allocate)) {
        floats(weights, width * lanes).fill(0);
        product(weights, lanes, block, 1, BLOCK_STRIDE, given, lanes, width, lanes, trained);
        product(sums, lanes, block, BLOCK_STRIDE, 1, weights, lanes, total, lanes, width);
      }
      const byRow = floats(sums, total * lanes);
      const images = new Float32Array(count * total);
      for (let lane = 0; lane < count; lane++)
        for (let row = 0; row < total; row++) images[lane * total + row] = byRow[row * lanes + lane];
      return images;
    });
}
