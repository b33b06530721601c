import type { Atlas, Layer, Measurement, Visit } from "@commissure/graph-db/model";
import type { Outcomes } from "@commissure/science/edge-model/fit";
import { type Blocks, networkBlocks } from "@commissure/science/network-measures/blocks";
import { loadStack } from "../data/matrices.ts";
import { RequestError } from "../errors.ts";
import type { JobContext } from "../jobs/context.ts";
import { listed } from "./wording.ts";

export const WHOLE_BRAIN = "Whole brain";

export const EDGE_UNITS: Record<Layer, string> = { fc: "Fisher z", sc: "log(1 + weight)" };

export function sharedFloats(length: number): Float32Array {
  return new Float32Array(new SharedArrayBuffer(length * Float32Array.BYTES_PER_ELEMENT));
}

/** One row per visit, on shared memory. */
export function stackRows(rows: ArrayLike<number>[]): Outcomes {
  const width = rows[0].length;
  const values = sharedFloats(rows.length * width);
  for (const [at, row] of rows.entries()) values.set(row, at * width);
  return { values, width };
}

/** Consecutive ranges of at most `size`. */
export function ranges(count: number, size: number): { first: number; end: number }[] {
  return Array.from({ length: Math.ceil(count / size) }, (_, at) => ({
    first: at * size,
    end: Math.min(count, (at + 1) * size),
  }));
}

export function blocksOf(atlas: Atlas): Blocks {
  return networkBlocks(atlas.regions.map((region) => region.network));
}

export function joinedName(first: string, second: string): string {
  return `${first} – ${second}`;
}

export function blockNames({ networks, ends }: Blocks): string[] {
  return ends.map(([a, b]) => joinedName(networks[a], networks[b]));
}

/** The kinds of SC weight among the measurements, such as `count`. FC has one scale however it was imported. */
export function weightKinds(measurements: Measurement[]): string[] {
  return [...new Set(measurements.filter(({ kind }) => kind === "sc").map(({ measure }) => measure))].sort();
}

export function requireOneWeightKind(measurements: Measurement[]): void {
  const kinds = weightKinds(measurements);
  if (kinds.length < 2) return;
  throw new RequestError(
    `These visits mix SC weights of different kinds (${listed(kinds)}). Analyse each kind on its own.`,
  );
}

/** Every edge of every visit, in `EDGE_UNITS`. Without the logarithm, a few strong tracts would decide everything. */
export async function loadEdgeStack(
  context: JobContext,
  visits: Visit[],
  atlas: Atlas,
  modality: Layer,
): ReturnType<typeof loadStack> {
  const stack = await loadStack(context, visits, atlas, modality === "fc" ? "fc-z" : "sc");
  const { values } = stack;
  if (modality === "sc")
    for (let at = 0; at < values.length; at++) if (values[at] > 0) values[at] = Math.log1p(values[at]);
  return stack;
}

/** The same, as a model's outcomes. */
export async function loadEdges(
  context: JobContext,
  visits: Visit[],
  atlas: Atlas,
  modality: Layer,
): Promise<Outcomes & { measurements: Measurement[] }> {
  const { values, rowLength, measurements } = await loadEdgeStack(context, visits, atlas, modality);
  return { values, width: rowLength, measurements };
}
