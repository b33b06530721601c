import { type Connectomes, sliceConnectomes } from "@commissure/science/joint-gcn/graph";
import {
  UNIFIED_SETTINGS,
  type UnifiedNetwork,
  unifiedNetworks,
} from "@commissure/science/joint-gcn/peers/unified-network";
import { allocateScans, placeScans, prepareScans, type Scans } from "@commissure/science/joint-gcn/scans";
import type { JobContext } from "../../jobs/context.ts";
import type { Task } from "../../jobs/task.ts";
import { ranges, stackRows } from "../../models/outcomes.ts";

const SCANS_PER_CHUNK = 32;

export const graphTask: Task<null, Connectomes, Scans> = {
  name: "joint-gcn/graphs",
  run: (_, connectomes) => prepareScans(connectomes),
};

export const unifiedTask: Task<null, Connectomes, UnifiedNetwork[]> = {
  name: "joint-gcn/unified-networks",
  run: (_, connectomes) => unifiedNetworks(connectomes, 0),
};

export function inChunks(connectomes: Connectomes, size = SCANS_PER_CHUNK): Connectomes[] {
  return ranges(connectomes.count, size).map(({ first, end }) => sliceConnectomes(connectomes, first, end));
}

/** Every scan's graphs, built once on memory that all fits share. */
export async function buildScans(
  context: Pick<JobContext, "stream">,
  connectomes: Connectomes,
  share: number,
): Promise<Scans> {
  const scans = allocateScans(connectomes.regionCount, connectomes.count, SharedArrayBuffer);
  let first = 0;
  for await (const part of context.stream(graphTask, null, inChunks(connectomes), {
    label: "Building graphs",
    share,
  })) {
    placeScans(scans, first, part);
    first += part.count;
  }
  return scans;
}

/** UBNfs's networks for each setting. Each comes from one scan alone, so all folds share them. */
export async function buildUnified(
  context: JobContext,
  connectomes: Connectomes,
  share: number,
): Promise<UnifiedNetwork[]> {
  const byScan = await context.map(unifiedTask, null, inChunks(connectomes, 1), {
    label: "Building UBNfs networks",
    share,
  });
  return UNIFIED_SETTINGS.map((_, setting) => ({
    edges: stackRows(byScan.map((networks) => networks[setting].edges)).values,
    pageRank: stackRows(byScan.map((networks) => networks[setting].pageRank)).values,
  }));
}
