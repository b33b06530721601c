import { type Curve, cubicFit } from "@commissure/science/prediction/diagnostics";
import { mean } from "@commissure/science/statistics/descriptive";
import { numberLabels } from "@commissure/science/statistics/design";
import { type Column, cellAt, rowCount, type Table } from "../../results/table.ts";

/** Views of the tables about individuals. They are read from those tables, so a withdrawal reaches them. */

interface Points {
  visitIds: string[];
  /** Equal for visits of one person. */
  person: Int32Array;
  age: Float64Array;
}

function columnOf({ columns }: Table, name: string): Column {
  return columns.find((column) => column.name === name) as Column;
}

function numbersOf(column: Column, rows: number[]): Float64Array {
  return Float64Array.from(rows, (row) => (cellAt(column, row) as number | null) ?? Number.NaN);
}

function rowsWhere(table: Table, holds: (row: number) => boolean): number[] {
  return Array.from({ length: rowCount(table) }, (_, row) => row).filter(holds);
}

function pointsOf(table: Table, rows: number[]): Points {
  const [study, participant] = [columnOf(table, "study"), columnOf(table, "participant_id")];
  return {
    visitIds: rows.map((row) => (table.visitIds as string[])[row]),
    person: numberLabels(rows.map((row) => `${cellAt(study, row)}\t${cellAt(participant, row)}`)),
    age: numbersOf(columnOf(table, "age"), rows),
  };
}

export function predictionsOf(
  table: Table,
  model: string,
  repeat: number,
): Points & Record<"observed" | "predicted", Float64Array> {
  const [models, repeats] = [columnOf(table, "model"), columnOf(table, "repeat")];
  const rows = rowsWhere(table, (row) => cellAt(repeats, row) === repeat && cellAt(models, row) === model);
  const [observed, predicted] = ["observed", "predicted"].map((name) =>
    numbersOf(columnOf(table, name), rows),
  );
  return { ...pointsOf(table, rows), observed, predicted };
}

/** Each visit with an age, and its mean personal coupling in the chosen regions of an atlas of `regionCount`. */
export function couplingOverAge(
  table: Table,
  regionCount: number,
  chosen: number[],
): Points & { coupling: Float64Array; trend: Curve | null } {
  const ages = columnOf(table, "age");
  const rows = rowsWhere(table, (row) => cellAt(ages, row) !== null);
  const columns = chosen.map((region) => table.columns[table.columns.length - regionCount + region]);
  const coupling = Float64Array.from(rows, (row) => mean(columns.map(({ values }) => values[row] as number)));
  const points = pointsOf(table, rows);
  return { ...points, coupling, trend: rows.length > 0 ? cubicFit(points.age, coupling) : null };
}
