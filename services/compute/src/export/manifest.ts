import { shortFloat32 } from "@commissure/formats/writers/float32";
import { type TsvCell, tsvChunks, tsvText } from "@commissure/formats/writers/tsv";
import type { Region, Visit } from "@commissure/graph-db/model";

export const MANIFEST_NAME = "participants.tsv";
export const ATLAS_NAME = "atlas.tsv";

export const SCAN_KINDS = ["sc", "fc", "timeseries"] as const;
export type ScanKind = (typeof SCAN_KINDS)[number];

export interface ManifestRow
  extends Pick<
    Visit,
    "participantId" | "name" | "age" | "sex" | "site" | "family" | "motion" | "phenotypes"
  > {
  /** Paths relative to the manifest. */
  files: Partial<Record<ScanKind, string>>;
  regional?: Float32Array;
}

/** A row per visit, in the form that import reads. Columns that no visit fills are left out. */
export function manifestChunks(rows: ManifestRow[], labels: string[]): Iterable<string> {
  type Column = [name: string, cell: (row: ManifestRow) => TsvCell | undefined];
  const phenotypes = new Set(rows.flatMap((row) => Object.keys(row.phenotypes)));
  const optional: Column[] = [
    ...(["age", "sex", "site", "family", "motion"] as const).map(
      (name): Column => [name, (row) => row[name]],
    ),
    ...SCAN_KINDS.map((kind): Column => [`${kind}_file`, (row) => row.files[kind]]),
    ...[...phenotypes].map(
      (name): Column => [name, (row) => (Object.hasOwn(row.phenotypes, name) ? row.phenotypes[name] : null)],
    ),
    ...labels.map(
      (label, region): Column => [label, (row) => row.regional && shortFloat32(row.regional[region])],
    ),
  ];
  const columns: Column[] = [
    ["participant_id", (row) => row.participantId],
    ["visit", (row) => row.name],
    ...optional.filter(([, cell]) => rows.some((row) => (cell(row) ?? null) !== null)),
  ];
  return tsvChunks(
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
