import type { Region, Visit } from "@commissure/graph-db/model";

export type Cell = string | number | boolean | null;

export interface Column {
  name: string;
  /** What the values mean, with their unit. */
  description: string;
  /** NaN and null are missing. */
  values: Float64Array | Float32Array | Int32Array | Uint8Array | Cell[];
  /** Where given, `values` are positions in this list, which keeps millions of rows small. */
  levels?: Cell[];
}

/** One result file, `NAME.tsv`. */
export interface Table {
  name: string;
  description: string;
  columns: Column[];
  /**
   * The visit behind each row. Results about individuals belong in such a table and nowhere else: withdrawal
   * removes their rows, and bundles leave the table out by default.
   */
  visitIds?: string[];
}

export function regionColumn(name: string, regions: Region[], indices: ArrayLike<number>): Column {
  return {
    name,
    description: "Region label.",
    values: Int32Array.from(indices),
    levels: regions.map((region) => region.label),
  };
}

export function flagColumn(name: string, description: string, flags: Uint8Array): Column {
  return { name, description, values: flags, levels: [false, true] };
}

/** A table with one row per entry of `visits`, led by the columns that name the visit. */
export function visitTable(name: string, description: string, visits: Visit[], columns: Column[]): Table {
  const identity: Column[] = [
    { name: "participant_id", description: "The study's id.", values: visits.map((v) => v.participantId) },
    { name: "visit", description: "The study's name for the visit.", values: visits.map((v) => v.name) },
  ];
  return { name, description, columns: [...identity, ...columns], visitIds: visits.map((v) => v.id) };
}

export function rowCount(table: Table): number {
  return table.columns[0].values.length;
}

export function cellAt(column: Column, row: number): Cell {
  const value = column.levels ? column.levels[column.values[row] as number] : column.values[row];
  if (Number.isNaN(value)) return null;
  // A float32 holds seven digits; more would only show its rounding.
  return column.values instanceof Float32Array ? Number((value as number).toPrecision(7)) : value;
}
