import { asFloats, asStoredBytes } from "./bytes.ts";
import type { Database } from "./database.ts";
import type { Layer } from "./model.ts";
import { byId } from "./seek.ts";
import { discard } from "./trash.ts";

/** A cohort's mean matrix, as a triangle. It is kept so that another density costs no second pass. */
export interface CohortMean {
  kind: Layer;
  measure: string;
  visitCount: number;
  values: Float32Array;
}

export async function saveCohortMeans(db: Database, cohortId: string, means: CohortMean[]): Promise<void> {
  await db.write(
    `MATCH (cohort:Cohort {id: $cohortId}) UNWIND $means AS mean
     MERGE (cohort)-[:PACKED]->(payload:Payload {kind: mean.kind}) SET payload = mean`,
    { cohortId, means: means.map(({ values, ...mean }) => ({ ...mean, bytes: asStoredBytes(values) })) },
  );
}

export async function readCohortMeans(db: Database, cohortId: string): Promise<CohortMean[]> {
  const rows = await db.read<Omit<CohortMean, "values"> & { bytes: Int8Array }>(
    `MATCH (:Cohort {id: $cohortId})-[:PACKED]->(payload)
     RETURN payload.kind AS kind, payload.measure AS measure, payload.visitCount AS visitCount, payload.bytes AS bytes`,
    { cohortId },
  );
  return rows.map(({ bytes, ...mean }) => ({
    ...mean,
    values: asFloats(bytes),
  }));
}

export interface NetworkOwner {
  label: "Visit" | "Cohort";
  id: string;
}

/** Undefined for a network that a run learned. */
export async function ownerOfNetwork(db: Database, networkId: string): Promise<NetworkOwner | undefined> {
  const rows = await db.read<NetworkOwner>(
    `${byId("network", "Network", "$networkId")} MATCH (owner:Visit|Cohort)-[:HAS_NETWORK]->(network)
     RETURN labels(owner)[0] AS label, owner.id AS id`,
    { networkId },
  );
  return rows[0];
}

export function discardCohortsByPrefix(db: Database, prefix: string, except: string): Promise<void> {
  return discard(db, "MATCH (node:Cohort) WHERE node.id STARTS WITH $prefix AND node.id <> $except", {
    prefix,
    except,
  });
}
