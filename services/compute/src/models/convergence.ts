import type { Database } from "@commissure/graph-db/database";
import { readMeasurements } from "@commissure/graph-db/measurements";
import type { Atlas } from "@commissure/graph-db/model";
import {
  type ConvergenceQuery,
  type ConvergentEdge,
  convergentEdges,
} from "@commissure/graph-db/networks/convergence";
import { listStudies } from "@commissure/graph-db/studies";
import { strongestByDensity } from "@commissure/science/connectome/thinning";
import { pairCount, pairIndex } from "@commissure/science/connectome/triangle";
import { pairsOf } from "@commissure/science/replication/edge-overlap";
import { cataloguedVisits } from "../data/catalogue.ts";
import { steadySample } from "../data/steady-sample.ts";
import { RequestError } from "../errors.ts";

const VISITS_PER_STUDY = 40;
/** Probabilistic tractography joins every pair, so only a visit's strongest pairs count as tracts. */
const TRACT_DENSITY = 0.3;

export interface SupportedEdge extends ConvergentEdge {
  /** The share of sampled visits with a tract between the two regions; null where no study has SC. */
  structuralSupport: number | null;
}

async function tractShares(
  db: Database,
  atlas: Atlas,
  scope: ConvergenceQuery["scope"],
): Promise<Float64Array | null> {
  const studies = (await listStudies(db, scope)).filter((study) => study.atlasId === atlas.id);
  const samples = await Promise.all(
    studies.map(async ({ id }) => steadySample(await cataloguedVisits(db, id), ["sc"], VISITS_PER_STUDY)),
  );
  const visitIds = samples.flat().map((visit) => visit.id);
  const size = atlas.regions.length;
  const counts = new Float64Array(pairCount(size));
  for await (const { values } of readMeasurements(db, visitIds, "sc")) {
    for (const pair of pairsOf(size, strongestByDensity(values, size, TRACT_DENSITY))) counts[pair]++;
  }
  return visitIds.length > 0 ? counts.map((count) => count / visitIds.length) : null;
}

/** Edges that several studies found, and that have a tract in at least `support` of visits. */
export async function supportedEdges(
  db: Database,
  atlas: Atlas,
  query: Omit<ConvergenceQuery, "atlasId">,
  support: number,
): Promise<SupportedEdge[]> {
  const [edges, shares] = await Promise.all([
    convergentEdges(db, { ...query, atlasId: atlas.id }),
    tractShares(db, atlas, query.scope),
  ]);
  if (!shares && support > 0) {
    throw new RequestError(`No study on the atlas ${atlas.name} has SC. Ask with a structuralSupport of 0.`);
  }
  return edges
    .map((edge) => ({
      ...edge,
      structuralSupport: shares?.[pairIndex(atlas.regions.length, edge.source, edge.target)] ?? null,
    }))
    .filter((edge) => (edge.structuralSupport ?? 0) >= support);
}
