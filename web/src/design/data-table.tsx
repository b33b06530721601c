import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatNumber } from "./format.ts";

export interface TableColumn<Row> {
  title: string;
  /** Numbers are formatted, and null shows as a dash. */
  cell: (row: Row) => ReactNode;
  /** Aligns right. Implied where the cells are numbers. */
  numeric?: boolean;
  hint?: string;
}

interface DataTableProps<Row> {
  label: string;
  rows: readonly Row[];
  columns: TableColumn<Row>[];
  empty?: string;
  maxHeight?: number;
}

function show(value: ReactNode): ReactNode {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" || value == null ? formatNumber(value) : value;
}

export function DataTable<Row>({
  label,
  rows,
  columns,
  empty = "None.",
  maxHeight,
}: DataTableProps<Row>): ReactNode {
  if (rows.length === 0) {
    return (
      <Text c="dimmed" size="sm" p="sm">
        {empty}
      </Text>
    );
  }
  const cells = rows.map((row) => columns.map((column) => column.cell(row)));
  const classes = columns.map(({ numeric }, c) =>
    (numeric ?? cells.some((row) => typeof row[c] === "number")) ? "numeric right" : undefined,
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table.
    <div className="table-scroller" tabIndex={0} style={{ maxHeight }}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, hint }, c) => (
              <th key={c} scope="col" title={hint} className={classes[c]}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map((row, r) => (
            <tr key={r}>
              {row.map((value, c) => (
                <td key={c} className={classes[c]}>
                  {show(value)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
