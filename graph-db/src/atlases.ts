import type { Database } from "./database.ts";
import type { Atlas, Region } from "./model.ts";

/** An atlas never changes under its id, so saving it again does nothing. */
export async function saveAtlas(db: Database, { regions, ...atlas }: Atlas): Promise<void> {
  await db.write(
    `MERGE (atlas:Atlas {id: $atlas.id}) ON CREATE SET atlas = $atlas
     WITH atlas WHERE NOT EXISTS { (atlas)-[:HAS_REGION]->() }
     UNWIND $regions AS given
     CREATE (atlas)-[:HAS_REGION]->(region:Region)
     SET region = given {.label, .x, .y, .z, .hemisphere, .network, index: toInteger(given.index)}`,
    {
      atlas: { id: atlas.id, name: atlas.name, description: atlas.description, builtIn: atlas.builtIn },
      regions,
    },
  );
}

export async function findAtlases(db: Database, ids: readonly string[]): Promise<Atlas[]> {
  const rows = await db.read<{ atlas: Omit<Atlas, "regions">; regions: Region[] }>(
    `MATCH (atlas:Atlas) WHERE atlas.id IN $ids
     RETURN atlas {.*} AS atlas, COLLECT {
       MATCH (atlas)-[:HAS_REGION]->(region)
       RETURN region {.index, .label, .x, .y, .z, .hemisphere, .network} ORDER BY region.index
     } AS regions ORDER BY atlas.id`,
    { ids },
  );
  return rows.map(({ atlas, regions }) => ({ ...atlas, regions }));
}
