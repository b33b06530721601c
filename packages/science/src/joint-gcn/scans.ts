import { descriptiveCoupling } from "../connectome/coupling.ts";
import { buildGraph, type Connectomes, MODALITIES, triangleOf } from "./graph.ts";
import { type Precision, packedBytes, packGraph, precisionFor } from "./packing.ts";

/** What the networks read of each scan. None of it depends on other scans, so all folds share it. */
export interface Scans {
  regionCount: number;
  count: number;
  precision: Precision;
  /** By scan, then by modality: the packed Â, and the regions' features. */
  graphs: Uint8Array;
  features: Float32Array;
  /** By scan: each region's descriptive coupling, which is NaN where it has too few tracts. */
  descriptive: Float32Array;
}

/** Empty scans in memory that threads can share. */
export function allocateScans(
  regionCount: number,
  count: number,
  precision = precisionFor(regionCount),
): Scans {
  return {
    regionCount,
    count,
    precision,
    graphs: new Uint8Array(new SharedArrayBuffer(2 * count * packedBytes(regionCount, precision))),
    features: new Float32Array(new SharedArrayBuffer(8 * count * regionCount)),
    descriptive: new Float32Array(new SharedArrayBuffer(4 * count * regionCount)),
  };
}

export function prepareScans(connectomes: Connectomes, precision?: Precision): Scans {
  const { regionCount, count } = connectomes;
  const scans = allocateScans(regionCount, count, precision);
  for (let scan = 0; scan < count; scan++) {
    const triangles = MODALITIES.map((modality) => triangleOf(connectomes, modality, scan));
    MODALITIES.forEach((modality, index) => {
      const graph = 2 * scan + index;
      const { adjacency, features } = buildGraph(modality, triangles[index], regionCount);
      packGraph(adjacency, regionCount, scans.precision, packedGraphOf(scans, graph));
      scans.features.set(features, graph * regionCount);
    });
    scans.descriptive.set(descriptiveCoupling(triangles[1], triangles[0], regionCount), scan * regionCount);
  }
  return scans;
}

/** Graph 2·scan is a scan's FC, and graph 2·scan + 1 its SC. */
export function packedGraphOf(scans: Scans, graph: number): Uint8Array {
  const length = scans.graphs.length / (2 * scans.count);
  return scans.graphs.subarray(graph * length, (graph + 1) * length);
}

export function featuresOf(scans: Scans, graph: number): Float32Array {
  return scans.features.subarray(graph * scans.regionCount, (graph + 1) * scans.regionCount);
}
