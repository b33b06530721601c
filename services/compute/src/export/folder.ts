import { SCAN_KINDS } from "@commissure/formats/scans/scan";
import type { Visit } from "@commissure/graph-db/model";
import { fileNamePart } from "./file-name.ts";
import { ATLAS_NAME, atlasTsv, MANIFEST_NAME, type ManifestRow, manifestText } from "./manifest.ts";
import { type ExportFormat, scanFile } from "./scan-file.ts";
import type { Source } from "./source.ts";

export interface WholeFile {
  name: string;
  content: Uint8Array;
}

/** The manifest's sidecar, as BIDS has it. */
const UNITS = { age: { Units: "year" }, motion: { Units: "mm" } };

async function manifestRows({ visits, read }: Source): Promise<Map<string, ManifestRow>> {
  const rows = new Map<string, ManifestRow>(visits.map((visit) => [visit.id, { ...visit, files: {} }]));
  for await (const { visitId, values } of read("regional"))
    (rows.get(visitId) as ManifestRow).regional = values;
  return rows;
}

export async function participantTable(source: Source): Promise<string> {
  return manifestText([...(await manifestRows(source)).values()], source.labels);
}

/** Led by the row's number, since two ids may differ only in letter case or in characters that a name cannot hold. */
function stems(visits: Visit[]): Map<string, string> {
  const digits = String(visits.length).length;
  return new Map(
    visits.map(({ id, participantId, name }, row) => [
      id,
      `${String(row + 1).padStart(digits, "0")}_${fileNamePart(`${participantId}_${name}`)}`,
    ]),
  );
}

function readme({ studies, atlas, visits }: Source): string {
  const simulated = studies.some((study) => study.simulated);
  const declared = studies.flatMap(({ name, preprocessing }) =>
    Object.entries(preprocessing).map(([step, value]) => `  ${name}: ${step}=${value}\n`),
  );
  return [
    `${visits.length} visits of ${studies.map((study) => study.name).join(", ")}, on ${atlas.name}.\n`,
    simulated ? "These data are simulated.\n" : "",
    declared.length > 0 ? `Declared preprocessing:\n${declared.join("")}` : "",
    "\nTo import them again, from this folder:\n",
    `  commissure import ${MANIFEST_NAME} --study NAME --atlas ${atlas.builtIn ? atlas.id : ATLAS_NAME}${simulated ? " --set simulated=true" : ""}\n`,
  ].join("");
}

/** A manifest folder. The manifest comes last, so an export that broke off cannot be imported as if whole. */
export async function* folderFiles(source: Source, format: ExportFormat): AsyncGenerator<WholeFile> {
  const rows = await manifestRows(source);
  const stemOf = stems(source.visits);
  yield { name: "README.txt", content: Buffer.from(readme(source)) };
  yield { name: "participants.json", content: Buffer.from(`${JSON.stringify(UNITS, null, 2)}\n`) };
  yield { name: ATLAS_NAME, content: Buffer.from(atlasTsv(source.atlas.regions)) };
  for (const kind of SCAN_KINDS) {
    for await (const scan of source.read(kind)) {
      const name = `${kind}/${stemOf.get(scan.visitId)}.${format}`;
      (rows.get(scan.visitId) as ManifestRow).files[kind] = name;
      yield { name, content: scanFile(scan, source.labels, format) };
    }
  }
  yield {
    name: MANIFEST_NAME,
    content: Buffer.from(manifestText([...rows.values()], source.labels, source.measures)),
  };
}
