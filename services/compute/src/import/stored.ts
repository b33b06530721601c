import { hash, randomUUID } from "node:crypto";
import type { ImportAtlas } from "@commissure/formats/atlases/atlas";
import { namedAtlas } from "@commissure/formats/import/choose-atlas";
import type { Reading } from "@commissure/formats/import/request";
import { findAtlases } from "@commissure/graph-db/atlases";
import type { Database } from "@commissure/graph-db/database";
import { type StoredScan, scansOfStudy } from "@commissure/graph-db/imports";
import type { Atlas, Study, Visit } from "@commissure/graph-db/model";
import { findStudyByName } from "@commissure/graph-db/studies";
import { visitsOfStudy } from "@commissure/graph-db/visits";

/** What the database holds under the study's name, which may be nothing. */
export interface StoredStudy {
  study?: Study;
  atlas?: Atlas;
  visits: Visit[];
  scans: StoredScan[];
}

export async function loadStored(db: Database, name: string): Promise<StoredStudy> {
  const study = await findStudyByName(db, name);
  if (!study) return { visits: [], scans: [] };
  const [[atlas], visits, scans] = await Promise.all([
    findAtlases(db, [study.atlasId]),
    visitsOfStudy(db, study.id),
    scansOfStudy(db, study.id),
  ]);
  return { study, atlas, visits, scans };
}

export function fingerprintOf({ study, visits, scans }: StoredStudy): string {
  return hash("sha256", JSON.stringify([study && Object.entries(study).sort(), visits, scans]));
}

export function asImportAtlas(atlas: Atlas, reading: Reading): ImportAtlas | Promise<ImportAtlas> {
  if (atlas.builtIn) return namedAtlas(atlas.id, reading);
  return { ...atlas, origin: "stored", regions: atlas.regions.map((region) => ({ ...region, aliases: [] })) };
}

/** The id decides what may be pooled: a table's is its content's hash, and a study's own atlas shares it with none. */
export function asStoredAtlas(
  { origin, name, description, regions: given }: ImportAtlas,
  stored: Atlas | undefined,
): Atlas {
  if (origin === "stored" && stored) return stored;
  const regions = given.map(({ label, x, y, z, hemisphere, network }, index) => ({
    index,
    label,
    x,
    y,
    z,
    hemisphere,
    network,
  }));
  const id =
    origin === "built-in"
      ? name
      : origin === "table"
        ? hash("sha256", JSON.stringify(regions)).slice(0, 32)
        : randomUUID();
  return { id, name, description, builtIn: origin === "built-in", regions };
}
