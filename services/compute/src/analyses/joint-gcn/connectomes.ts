import type { Atlas, Visit } from "@commissure/graph-db/model";
import {
  type Connectomes,
  MODALITIES,
  type Modality,
  sliceConnectomes,
  triangleOf,
} from "@commissure/science/joint-gcn/graph";
import { RequestError } from "../../errors.ts";
import type { JobContext } from "../../jobs/context.ts";
import { exclude, type Frame } from "../../models/frame.ts";
import { loadEdges, requireOneWeightKind, weightKinds } from "../../models/outcomes.ts";
import type { Parameters } from "./parameters.ts";

/** For each modality, the pairs that no training visit has. They count as unconnected in everyone. */
export type AbsentPairs = Record<Modality, Int32Array>;

export interface Loaded {
  frame: Frame;
  connectomes: Connectomes;
  absent: AbsentPairs;
  /** The kind of SC weight, such as `count`. */
  weightKind: string;
  /** How many of the visits had gaps that now count as unconnected. */
  filled: number;
}

export function withBothModalities({ studies, visits }: Pick<Frame, "studies" | "visits">): Frame {
  const lacking = ({ kinds }: Visit): Modality | undefined =>
    MODALITIES.find((kind) => !kinds.includes(kind));
  const frame = exclude(
    { studies, visits, excluded: [] },
    (visit) => !!lacking(visit) && `No ${lacking(visit)?.toUpperCase()}`,
  );
  if (frame.visits.length > 0) return frame;
  throw new RequestError("No visit has both SC and FC. Joint-GCN needs the two from the same visit.");
}

function pairsMissingInAll(connectomes: Connectomes, modality: Modality): Int32Array {
  let pairs = Array.from(triangleOf(connectomes, modality, 0).keys());
  for (let scan = 0; scan < connectomes.count && pairs.length > 0; scan++) {
    const triangle = triangleOf(connectomes, modality, scan);
    pairs = pairs.filter((pair) => Number.isNaN(triangle[pair]));
  }
  return Int32Array.from(pairs);
}

/** Sets the absent pairs and any others that are missing to zero, and tells whether there were others. */
function fillGaps(triangle: Float32Array, absent: Int32Array): boolean {
  for (const pair of absent) triangle[pair] = 0;
  let found = false;
  for (let pair = 0; pair < triangle.length; pair++) {
    if (!Number.isNaN(triangle[pair])) continue;
    triangle[pair] = 0;
    found = true;
  }
  return found;
}

/** Loads both modalities onto shared memory, without missing values. A stored model brings its own `absent`. */
export async function loadConnectomes(
  context: JobContext,
  start: Frame,
  atlas: Atlas,
  missing: Parameters["missing"],
  known?: AbsentPairs,
): Promise<Loaded> {
  const fc = await loadEdges(context, start.visits, atlas, "fc");
  const sc = await loadEdges(context, start.visits, atlas, "sc");
  requireOneWeightKind(sc.measurements);
  const all = { regionCount: atlas.regions.length, count: start.visits.length, fc: fc.values, sc: sc.values };
  const absent = known ?? { fc: pairsMissingInAll(all, "fc"), sc: pairsMissingInAll(all, "sc") };
  const gaps = start.visits.map((_, scan) =>
    MODALITIES.map((modality) => fillGaps(triangleOf(all, modality, scan), absent[modality])).includes(true),
  );
  const dropped = (scan: number): boolean => gaps[scan] && missing === "exclude";
  const kept = [...gaps.keys()].filter((scan) => !dropped(scan));
  if (kept.length === 0) {
    throw new RequestError(
      "Every visit lacks some regions or edges. Set missing=empty to count them as unconnected.",
    );
  }
  for (const [to, from] of kept.entries()) {
    if (to < from)
      for (const modality of MODALITIES) triangleOf(all, modality, to).set(triangleOf(all, modality, from));
  }
  return {
    frame: exclude(
      start,
      (_, scan) => dropped(scan) && "Missing regions or edges (missing=empty would keep it)",
    ),
    connectomes: sliceConnectomes(all, 0, kept.length),
    absent,
    weightKind: weightKinds(sc.measurements)[0],
    filled: kept.filter((scan) => gaps[scan]).length,
  };
}
