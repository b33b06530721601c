import { descriptiveCoupling } from "../connectome/coupling.ts";
import { buildGraph, type Connectomes, MODALITIES, triangleOf } from "./graph.ts";
import { packedLength, packGraph } from "./packing.ts";

/** What the networks read of each scan. None of it depends on other scans, so all folds share it. */
export interface Scans {
  regionCount: number;
  count: number;
  /** By scan, then by modality: the packed Â, and the regions' features. */
  graphs: Float32Array;
  features: Float32Array;
  /** By scan: each region's descriptive coupling, which is NaN where it has too few tracts. */
  descriptive: Float32Array;
}

export function scanBytes(regionCount: number): number {
  return 8 * packedLength(regionCount) + 12 * regionCount;
}

/** Empty scans. Threads can share those on a SharedArrayBuffer. */
export function allocateScans(
  regionCount: number,
  count: number,
  Memory: new (bytes: number) => ArrayBufferLike,
): Scans {
  return {
    regionCount,
    count,
    graphs: new Float32Array(new Memory(8 * count * packedLength(regionCount))),
    features: new Float32Array(new Memory(8 * count * regionCount)),
    descriptive: new Float32Array(new Memory(4 * count * regionCount)),
  };
}

/** Copies `part` into `scans`, from the scan `first` on. */
export function placeScans(scans: Scans, first: number, part: Scans): void {
  for (const key of ["graphs", "features", "descriptive"] as const) {
    scans[key].set(part[key], (first * scans[key].length) / scans.count);
  }
}

export function prepareScans(connectomes: Connectomes): Scans {
  const { regionCount, count } = connectomes;
  const scans = allocateScans(regionCount, count, ArrayBuffer);
  for (let scan = 0; scan < count; scan++) {
    const triangles = MODALITIES.map((modality) => triangleOf(connectomes, modality, scan));
    MODALITIES.forEach((modality, index) => {
      const graph = 2 * scan + index;
      const { adjacency, features } = buildGraph(modality, triangles[index], regionCount);
      packGraph(adjacency, regionCount, packedGraphOf(scans, graph));
      scans.features.set(features, graph * regionCount);
    });
    scans.descriptive.set(descriptiveCoupling(triangles[1], triangles[0], regionCount), scan * regionCount);
  }
  return scans;
}

/** Graph 2·scan is a scan's FC, and graph 2·scan + 1 its SC. */
export function packedGraphOf(scans: Scans, graph: number): Float32Array {
  const length = scans.graphs.length / (2 * scans.count);
  return scans.graphs.subarray(graph * length, (graph + 1) * length);
}

export function featuresOf(scans: Scans, graph: number): Float32Array {
  return scans.features.subarray(graph * scans.regionCount, (graph + 1) * scans.regionCount);
}
