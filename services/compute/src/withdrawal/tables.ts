import { artifactsOf, readArtifact, replaceArtifact } from "@commissure/graph-db/artifacts";
import type { Database } from "@commissure/graph-db/database";
import { type TableOutline, tableArtifact } from "../results/stored-table.ts";
import { cellAt, type Table } from "../results/table.ts";

/** Levels are spelt out, since a level that only the removed rows used would otherwise stay behind. */
function withoutVisits(table: Table, gone: Set<string>): Table {
  const visitIds = table.visitIds ?? [];
  const stays = (_: unknown, row: number): boolean => !gone.has(visitIds[row]);
  return {
    ...table,
    visitIds: visitIds.filter(stays),
    columns: table.columns.map((column) => {
      const { name, description, levels } = column;
      const values = levels ? visitIds.map((_, row) => cellAt(column, row)) : column.values;
      return { name, description, values: values.filter(stays) };
    }),
  };
}

/** Removes the visits' rows from every per-visit table of the runs, and tells how many there were. */
export async function removeRows(db: Database, runIds: string[], visitIds: string[]): Promise<number> {
  const gone = new Set(visitIds);
  let removed = 0;
  for (const artifact of await artifactsOf(db, runIds)) {
    if (artifact.kind !== "table" || !(artifact.outline as TableOutline).individual) continue;
    const { value: table } = await readArtifact<Table>(db, artifact.id);
    const theirs = table.visitIds?.filter((id) => gone.has(id)).length ?? 0;
    if (theirs > 0) await replaceArtifact(db, artifact, tableArtifact(withoutVisits(table, gone)));
    removed += theirs;
  }
  return removed;
}
