import { type ArtifactDraft, artifactsOf, readArtifact } from "@commissure/graph-db/artifacts";
import type { Database } from "@commissure/graph-db/database";
import { type Cell, cellAt, rowCount, type Table } from "./table.ts";

/** What is known of a stored table without loading it. */
export type TableOutline = {
  description: string;
  rowCount: number;
  individual: boolean;
  columns: { name: string; description: string }[];
};

export function tableArtifact(table: Table): ArtifactDraft {
  const rows = rowCount(table);
  const ragged = table.columns.find((column) => column.values.length !== rows);
  if (ragged) throw new RangeError(`The column ${ragged.name} of ${table.name} does not have ${rows} rows.`);
  const outline: TableOutline = {
    description: table.description,
    rowCount: rows,
    individual: table.visitIds !== undefined,
    columns: table.columns.map(({ name, description }) => ({ name, description })),
  };
  return { kind: "table", name: table.name, outline, value: table };
}

/** A finished run's table, or one of its `artifacts` (the kind `value`), by name. */
export async function readResult<Value>(
  db: Database,
  runId: string,
  kind: "table" | "value",
  name: string,
): Promise<Value | undefined> {
  const artifact = (await artifactsOf(db, [runId])).find(
    (stored) => stored.kind === kind && stored.name === name,
  );
  return artifact && (await readArtifact<Value>(db, artifact.id)).value;
}

export function* rowsOf(table: Table, start = 0, end = rowCount(table)): Generator<Cell[]> {
  for (let row = start; row < Math.min(end, rowCount(table)); row++) {
    yield table.columns.map((column) => cellAt(column, row));
  }
}
