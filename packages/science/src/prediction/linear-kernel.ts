import { multiply, type ProductKernel } from "../kernels/product.ts";
import { floats, kernels, roundUp, withArena } from "../kernels/runtime.ts";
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

const BLOCK = 256;
const STRIPE = 128;

/** Fills `block` (rows × BLOCK) with one run of scaled columns after another, so no scaled copy is needed. */
function* columnBlocks(features: Features[], rows: Int32Array, block: Float32Array): Generator<void> {
  for (const { values, centre, factor } of features) {
    for (let first = 0; first < centre.length; first += BLOCK) {
      const span = Math.min(BLOCK, centre.length - first);
      if (span < BLOCK) block.fill(0);
      fillBlock(
        block,
        values.subarray(first),
        centre.length,
        rows,
        centre.subarray(first, first + span),
        factor.subarray(first),
      );
      yield;
    }
  }
}

function fillBlock(
  block: Float32Array,
  values: Float32Array,
  width: number,
  rows: Int32Array,
  centre: Float32Array,
  factor: Float32Array,
): void {
  for (let row = 0; row < rows.length; row++) {
    const start = rows[row] * width;
    for (let k = 0; k < centre.length; k++)
      block[row * BLOCK + k] = (values[start + k] - centre[k]) * factor[k];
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
  const { product, transpose } = kernels<ProductKernel & { transpose(...values: number[]): void }>();
  return withArena((allocate) => {
    const width = roundUp(total, 16);
    const stride = width | 16;
    const [out, left, right] = [trained * stride, width * BLOCK, BLOCK * stride].map((count) =>
      allocate(4 * count),
    );
    for (const _ of columnBlocks(features, rows, floats(left, total * BLOCK))) {
      transpose(right, stride, left, BLOCK, width, BLOCK);
      // The matrix is symmetric, so each stripe of rows starts at the diagonal.
      for (let first = 0; first < trained; first += STRIPE) {
        const height = Math.min(STRIPE, trained - first);
        product(
          out + 4 * first * (stride + 1),
          stride,
          left + 4 * first * BLOCK,
          BLOCK,
          1,
          right + 4 * first,
          stride,
          height,
          width - first,
          BLOCK,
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
  const block = new Float32Array(total * BLOCK);
  return (vectors) => {
    const count = vectors.length / trained;
    const images = new Float32Array(count * total);
    for (const _ of columnBlocks(features, rows, block)) {
      const weights = multiply(vectors, block, { rows: count, depth: trained, columns: BLOCK });
      const part = multiply(block, weights, {
        rows: total,
        depth: BLOCK,
        columns: count,
        transposeRight: true,
      });
      for (let row = 0; row < total; row++) {
        for (let k = 0; k < count; k++) images[k * total + row] += part[row * count + k];
      }
    }
    return images;
  };
}
