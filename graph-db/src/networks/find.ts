import type { Database } from "../database.ts";
import type { Attributes, Network } from "../model.ts";
import { byId, byIds } from "../seek.ts";
import { ATTRIBUTE_PREFIX } from "./write.ts";

function toNetwork(stored: Record<string, unknown>): Network {
  const attributes: Attributes = {};
  const network: Record<string, unknown> = { attributes };
  for (const [key, value] of Object.entries(stored)) {
    if (key.startsWith(ATTRIBUTE_PREFIX)) attributes[key.slice(ATTRIBUTE_PREFIX.length)] = value as string;
    else network[key] = value;
  }
  return network as unknown as Network;
}

export async function findNetworks(db: Database, ids: readonly string[]): Promise<Network[]> {
  const rows = await db.read<{ network: Record<string, unknown> }>(
    `${byIds("network", "Network", "$ids")} AND EXISTS { ()-[:HAS_NETWORK|LEARNED]->(network) }
     RETURN network {.*} AS network`,
    { ids },
  );
  return rows.map((row) => toNetwork(row.network));
}

export interface OwnedNetwork extends Network {
  ownerId: string;
}

async function networksOf(
  db: Database,
  owner: "Visit" | "Cohort" | "Job",
  ownerIds: readonly string[],
): Promise<OwnedNetwork[]> {
  const rows = await db.read<{ ownerId: string; network: Record<string, unknown> }>(
    `${byIds("owner", owner, "$ownerIds")} MATCH (owner)-[link:HAS_NETWORK|LEARNED]->(network:Network)
     RETURN owner.id AS ownerId, network {.*} AS network
     ORDER BY link.position, network.kind = 'visit' DESC, network.name`,
    { ownerIds },
  );
  return rows.map(({ ownerId, network }) => ({ ...toNetwork(network), ownerId }));
}

export function networksOfVisits(db: Database, visitIds: readonly string[]): Promise<OwnedNetwork[]> {
  return networksOf(db, "Visit", visitIds);
}

export function networksOfCohorts(db: Database, cohortIds: readonly string[]): Promise<OwnedNetwork[]> {
  return networksOf(db, "Cohort", cohortIds);
}

/** In the order that each run's analysis gave them. */
export function networksOfRuns(db: Database, runIds: readonly string[]): Promise<OwnedNetwork[]> {
  return networksOf(db, "Job", runIds);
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
