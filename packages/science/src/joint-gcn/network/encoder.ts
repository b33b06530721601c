import { floats, roundUp } from "../../kernels/runtime.ts";
import { MODALITIES } from "../graph.ts";
import { poolCount, positionOf, scatterRegions, widthOf } from "../layout.ts";
import { packedLength } from "../packing.ts";
import { featuresOf, packedGraphOf } from "../scans.ts";
import {
  type Architecture,
  BATCH_SIZE,
  dropoutRule,
  type NetworkInputs,
  type Noise,
} from "./architecture.ts";
import { createCoupling, type Layer } from "./coupling.ts";
import { networkKernels } from "./kernels.ts";
import {
  addNormalisationTensors,
  type Columns,
  createNormalisation,
  type Normalisation,
} from "./normalisation.ts";
import { createPropagation } from "./propagation.ts";
import { type Tensors, uniformStart } from "./tensors.ts";

/**
 * Graph convolution, SELU, dropout and pooling. Each modality of each scan, a "view", passes through all
 * four while it is in the cache, and neither the joint graph nor diag(x) is ever built.
 */
export interface Encoder {
  /** The pooled values, a row of `stride` floats for each scan of the batch. */
  pooled: number;
  stride: number;
  columns: Columns;
  forward(batch: ArrayLike<number>, noise?: Noise): void;
  backward(batch: ArrayLike<number>, dPooled: number): void;
}

export function createEncoder(
  architecture: Architecture,
  { scans, rho }: NetworkInputs,
  tensors: Tensors,
): Encoder {
  const { regionCount, channels, modalities, multiView } = architecture;
  const kernel = networkKernels();
  const [width, pairs] = [widthOf(regionCount), poolCount(regionCount)];
  const size = channels * width;
  const columns = pooledColumns(architecture);
  // Whole strips of the sparse product, and an odd number of cache lines to spread a column over the cache.
  const stride = roundUp(columns.length, 64) + 16;

  const shared = addLayer(architecture, tensors, "");
  const layers = [shared, multiView ? addLayer(architecture, tensors, "2") : shared];
  const coupling = createCoupling(architecture, tensors);
  const [graph, panel] = [packedLength(regionCount), 16 * width].map((count) => tensors.allocate(4 * count));
  const propagation = createPropagation(architecture, tensors.allocate, (out, left) =>
    kernel.graphProduct(out, left, graph, panel, channels, width),
  );
  const features = MODALITIES.map(() => tensors.allocate(4 * width));
  const pooled = tensors.allocate(4 * BATCH_SIZE * stride);
  const [draws, poolWeights, dZ] = [size / 2, width / 2, size].map((count) => tensors.allocate(4 * count));
  const convolved = modalities.map(() => tensors.allocate(4 * BATCH_SIZE * size));
  const activated = multiView ? modalities.map(() => tensors.allocate(4 * BATCH_SIZE * size)) : convolved;
  const regionNorms = multiView ? createRegionNorms(architecture, tensors, convolved) : [];

  /** Calls `work` for each view, once the graph, features and coupling are in kernel memory. */
  function eachView(
    batch: ArrayLike<number>,
    work: (slot: number, view: number, own: number, other: number) => void,
  ): void {
    for (let slot = 0; slot < batch.length; slot++) {
      const scan = batch[slot];
      features.forEach(
        (x, modality) => void scatterRegions(featuresOf(scans, 2 * scan + modality), floats(x, width)),
      );
      coupling.select?.(rho.subarray(scan * regionCount, (scan + 1) * regionCount));
      modalities.forEach((name, view) => {
        const modality = MODALITIES.indexOf(name);
        const packed = packedGraphOf(scans, 2 * scan + modality);
        floats(graph, packed.length).set(packed);
        work(slot, view, features[modality], features[1 - modality]);
      });
    }
  }

  /** MV-GCN's statistics span the batch, so it needs a pass of its own between convolution and pooling. */
  function eachSlot(count: number, work: (slot: number, view: number) => void): void {
    for (let slot = 0; slot < count; slot++) for (const view of modalities.keys()) work(slot, view);
  }

  const at = (buffers: number[], slot: number, view: number): number => buffers[view] + 4 * slot * size;
  const pooledAt = (rows: number, slot: number, view: number): number =>
    rows + 4 * slot * stride + view * size;

  return {
    pooled,
    stride,
    columns,
    forward(batch, noise): void {
      const { threshold, gain } = dropoutRule(architecture.dropout, noise);
      floats(poolWeights, pairs).fill(gain / 4);
      const pool = (slot: number, view: number): void => {
        noise?.(draws, size, { slot, view });
        const z = at(activated, slot, view);
        kernel.pool(pooledAt(pooled, slot, view), z, draws, threshold, poolWeights, channels, width);
      };
      coupling.startBatch?.();
      eachView(batch, (slot, view, own, other) => {
        coupling.forward(at(convolved, slot, view), layers[view], other);
        propagation.forward(at(convolved, slot, view), layers[view].weights.values, own);
        if (!multiView) pool(slot, view);
      });
      if (!multiView) return;
      regionNorms.forEach(
        (norm, view) => void norm.forward(activated[view], batch.length * channels, !!noise),
      );
      eachSlot(batch.length, pool);
    },
    backward(batch, dPooled): void {
      const gradientAt = (slot: number, view: number): number => (multiView ? at(activated, slot, view) : dZ);
      const unpool = (slot: number, view: number): void =>
        kernel.poolBackward(
          gradientAt(slot, view),
          pooledAt(dPooled, slot, view),
          at(activated, slot, view),
          channels,
          width,
        );
      if (multiView) eachSlot(batch.length, unpool);
      regionNorms.forEach((norm, view) => void norm.backward(activated[view], batch.length * channels));
      eachView(batch, (slot, view, own, other) => {
        if (!multiView) unpool(slot, view);
        coupling.backward(gradientAt(slot, view), layers[view], other);
        propagation.backward(layers[view].weights.gradient, gradientAt(slot, view), own);
      });
      coupling.finishBatch?.();
    },
  };
}

function addLayer({ regionCount, channels }: Architecture, tensors: Tensors, suffix: string): Layer {
  const width = widthOf(regionCount);
  return {
    weights: tensors.add(`convolution${suffix}`, {
      count: regionCount * channels,
      length: channels * width,
      place: (entry) => (entry % channels) * width + positionOf(Math.floor(entry / channels)),
      start: uniformStart(channels),
    }),
    bias: tensors.add(`convolutionBias${suffix}`, { count: channels, start: uniformStart(channels) }),
  };
}

/** The paper orders pooled values by view, region and channel; the kernels by view, channel and region. */
function pooledColumns({ regionCount, channels, modalities }: Architecture): Columns {
  const [pairs, rowLength, rows] = [poolCount(regionCount), widthOf(regionCount) / 2, channels / 2];
  return {
    count: modalities.length * pairs * rows,
    length: modalities.length * rows * rowLength,
    place(entry): number {
      const node = Math.floor(entry / rows);
      return (Math.floor(node / pairs) * rows + (entry % rows)) * rowLength + (node % pairs);
    },
  };
}

function createRegionNorms(
  { regionCount, quickStatistics }: Architecture,
  tensors: Tensors,
  inputs: number[],
): Normalisation[] {
  const columns = { count: 2 * poolCount(regionCount), length: widthOf(regionCount), place: positionOf };
  const shared = addNormalisationTensors(tensors, "region", columns);
  return inputs.map((input) => createNormalisation(tensors, shared, input, columns.length, quickStatistics));
}
