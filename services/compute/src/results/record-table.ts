import type { Cell, Table } from "./table.ts";

/** A table with a row for each record, and a column for each name, description and reader. */
export function recordTable<Row>(
  name: string,
  description: string,
  rows: Row[],
  columns: [string, string, (row: Row) => Cell][],
): Table {
  return {
    name,
    description,
    columns: columns.map(([column, meaning, read]) => ({
      name: column,
      description: meaning,
      values: rows.map(read),
    })),
  };
}
