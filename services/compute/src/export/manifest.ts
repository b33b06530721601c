import { SCAN_KINDS, type ScanKind } from "@commissure/formats/scans/scan";
import { plainName } from "@commissure/formats/tables/table";
import { shortFloat32 } from "@commissure/formats/writers/float32";
import { type TsvCell, tsvText } from "@commissure/formats/writers/tsv";
import type { Region, Visit } from "@commissure/graph-db/model";

export const MANIFEST_NAME = "participants.tsv";
export const ATLAS_NAME = "atlas.tsv";

export interface ManifestRow
  extends Pick<
    Visit,
    "participantId" | "name" | "age" | "sex" | "site" | "family" | "motion" | "phenotypes"
  > {
  /** Paths relative to the manifest. */
  files: Partial<Record<ScanKind, string>>;
  regional?: Float32Array;
}

type Column = [name: string, cell: (row: ManifestRow) => TsvCell | undefined];

/** A row per visit, in the form that import reads. The measures are named, so that z is never read back as r. */
export function manifestText(
  rows: ManifestRow[],
  labels: string[],
  measures: { sc?: string; fc?: string } = {},
): string {
  const kinds = SCAN_KINDS.filter((kind) => rows.some((row) => row.files[kind]));
  const known: Column[] = [
    ["participant_id", (row) => row.participantId],
    ["visit", (row) => row.name],
    ...(["age", "sex", "site", "family", "motion"] as const).map(
      (name): Column => [name, (row) => row[name]],
    ),
    ...kinds.map((kind): Column => [`${kind}_file`, (row) => row.files[kind]]),
    ...kinds
      .filter((kind) => kind !== "timeseries")
      .map((kind): Column => [`${kind}_measure`, (row) => row.files[kind] && measures[kind]]),
  ];
  const regional = (rows.some((row) => row.regional) ? labels : []).map(
    (label, region): Column => [label, (row) => row.regional && shortFloat32(row.regional[region])],
  );
  const taken = new Set([...known, ...regional].map(([name]) => plainName(name)));
  const phenotypes = [...new Set(rows.flatMap((row) => Object.keys(row.phenotypes)))].map(
    (name): Column => [
      taken.has(plainName(name)) ? `phenotype_${name}` : name,
      (row) => (Object.hasOwn(row.phenotypes, name) ? row.phenotypes[name] : null),
    ],
  );
  const columns = [...known, ...phenotypes, ...regional];
  return tsvText(
    columns.map(([name]) => name),
    rows.values().map((row) => columns.map(([, cell]) => cell(row) ?? null)),
  );
}

export function atlasTsv(regions: readonly Omit<Region, "index">[]): string {
  const columns = (["label", "x", "y", "z", "hemisphere", "network"] as const).filter((column) =>
    regions.some((region) => region[column] !== null),
  );
  return tsvText(
    columns,
    regions.map((region) => columns.map((column) => region[column])),
  );
}
