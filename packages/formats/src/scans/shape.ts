import { isCounting, type RegionMatcher } from "../atlases/match.ts";
import { FormatError, quoteSome, Unanswered } from "../errors.ts";
import { EDGE_ORDERS, type Settings } from "../import/settings.ts";
import { plainName } from "../tables/table.ts";
import { cellAt, firstRow, type Grid, transposed, withoutFirstRow } from "./grid.ts";

/** A header of bare numbers reads as a row of values. Real values never count up or spell the atlas's codes. */
function takeNumericHeader(grid: Grid, matcher: RegionMatcher | undefined): Grid {
  if (grid.columnLabels || grid.rows < 3 || grid.columns < 3) return grid;
  const numbers = firstRow(grid);
  if (!numbers.every(Number.isInteger) || new Set(numbers).size < numbers.length) return grid;
  const columnLabels = numbers.map(String);
  const rising = numbers.every((number, at) => at === 0 || number > numbers[at - 1]) && numbers.length >= 12;
  const coded =
    numbers.length === matcher?.size && columnLabels.every((label) => matcher.find(label) !== undefined);
  return isCounting(columnLabels) || rising || coded ? { ...withoutFirstRow(grid), columnLabels } : grid;
}

function takeNumericIndex(grid: Grid, matcher: RegionMatcher | undefined): Grid {
  return transposed(takeNumericHeader(transposed(grid), matcher));
}

/** The number of regions whose pairs make `length`, if any does. */
function regionsOfVector(length: number): number | undefined {
  const count = (1 + Math.sqrt(1 + 8 * length)) / 2;
  return Number.isInteger(count) && count > 2 ? count : undefined;
}

function unfoldVector(vector: Grid, matcher: RegionMatcher | undefined, { edgeOrder }: Settings): Grid {
  const strict = regionsOfVector(vector.columns);
  if (strict === undefined) {
    throw new FormatError(
      `it has one row of ${vector.columns} values, which is neither a matrix nor a list of all pairs. It may be truncated.`,
    );
  }
  if (!edgeOrder) {
    throw new Unanswered({
      key: "edgeOrder",
      prompt:
        "it lists edges. Does it run along the rows of the upper triangle (NumPy's triu_indices, MATLAB's squareform) or of the lower (nilearn), and does it include the diagonal?",
      options: [...EDGE_ORDERS],
    });
  }
  // With its diagonal, a triangle is as long as the strict triangle of one more region.
  const size = edgeOrder.endsWith("diagonal") || matcher?.size === strict - 1 ? strict - 1 : strict;
  const gap = Number(size === strict);
  const values = new Float32Array(size * size);
  for (let i = 0, edge = 0; i < size; i++) {
    const [from, to] = edgeOrder.startsWith("upper") ? [i + gap, size] : [0, i + 1 - gap];
    for (let j = from; j < to; j++) values[i * size + j] = values[j * size + i] = cellAt(vector, 0, edge++);
    values[i * size + i] = 0;
  }
  return { rows: size, columns: size, values, offset: 0, rowStride: size, columnStride: 1 };
}

/** R rewrites a header's names, as X2001 or Left.Insula, and leaves those of the rows. */
const looseName = (label: string): string => plainName(label.replace(/^X(?=\d)/, ""));

/** For each row, the column with its name. Undefined where the names on one side only count. */
function columnsOfRows({ rowLabels, columnLabels }: Grid): number[] | undefined {
  if (!rowLabels || !columnLabels) return undefined;
  for (const spell of [String, looseName]) {
    const names = columnLabels.map((label) => spell(label));
    if (rowLabels.every((label, row) => spell(label) === names[row])) return [...rowLabels.keys()];
    const columnOf = new Map(names.map((name, column) => [name, column]));
    const columns = rowLabels.map((label) => columnOf.get(spell(label)) ?? -1);
    if (!columns.includes(-1) && columnOf.size === names.length) return columns;
  }
  if (isCounting(rowLabels) || isCounting(columnLabels)) return undefined;
  const strays = rowLabels.filter((label) => !columnLabels.includes(label));
  throw new FormatError(
    `its rows and columns do not name the same regions once each. See ${quoteSome(strays.length > 0 ? strays : rowLabels)}.`,
  );
}

function withColumns(grid: Grid, columns: number[]): Grid {
  const size = columns.length;
  if (columns.every((column, row) => column === row)) return { ...grid, columns: size };
  const values = Float32Array.from({ length: size * size }, (_, at) =>
    cellAt(grid, Math.floor(at / size), columns[at % size]),
  );
  return { ...grid, columns: size, values, offset: 0, rowStride: size, columnStride: 1 };
}

function notSquare({ rows, columns }: Grid): FormatError {
  const cause =
    rows < columns
      ? "It looks truncated, or is a time series"
      : "It may be a time series, or have a row of totals";
  return new FormatError(
    `it has ${rows} rows and ${columns} columns, but a connectivity matrix is square. ${cause}.`,
  );
}

/** A square grid whose `columnLabels`, if any, name its regions. Only CONN's matrices may have spare columns. */
export function asSquare(
  given: Grid,
  matcher: RegionMatcher | undefined,
  settings: Settings,
  wide: boolean,
): Grid {
  if (given.rows === 1) return unfoldVector(given, matcher, settings);
  let grid = given;
  if (grid.rows === grid.columns + 1) grid = takeNumericHeader(grid, matcher);
  if (grid.columns === grid.rows + 1 && grid.columnLabels) grid = takeNumericIndex(grid, matcher);
  const columns = grid.rows === grid.columns || wide ? columnsOfRows(grid) : undefined;
  if (columns) return { ...withColumns(grid, columns), columnLabels: grid.rowLabels };
  if (grid.rows !== grid.columns) throw notSquare(grid);
  const sides = [grid.columnLabels, grid.rowLabels].filter((labels) => labels !== undefined);
  if (sides.length > 0)
    return { ...grid, columnLabels: sides.find((labels) => !isCounting(labels)) ?? sides[0] };
  return grid;
}

export interface Series {
  /** Frames by rows. */
  grid: Grid;
  /** What the file's rows were. */
  rows: "frames" | "regions";
}

export const ROWS_QUESTION = { key: "timeseriesRows", options: ["frames", "regions"] };

/** Without a header of bare numbers or a column that counts the rows. */
export function withoutNumbering(grid: Grid, matcher: RegionMatcher | undefined): Grid {
  if (grid.rows === 1)
    throw new FormatError("it has a single row or column, which is no time series. It may be truncated.");
  const last = Array.from({ length: grid.columns }, (_, column) => cellAt(grid, grid.rows - 1, column));
  // Among whole numbers, numbering cannot be told from values. A side that alone fits the atlas has none to spare.
  if (last.every(Number.isInteger)) return grid;
  const fitsAlone = (side: number, other: number): boolean =>
    side === matcher?.size && other !== side && other !== side + 1;
  const headless = fitsAlone(grid.rows, grid.columns) ? grid : takeNumericHeader(grid, matcher);
  return fitsAlone(headless.columns, headless.rows) ? headless : takeNumericIndex(headless, matcher);
}

/** What labels say the rows are, if they say. */
export function labelledRows(
  { rowLabels, columnLabels }: Grid,
  matcher: RegionMatcher | undefined,
): Series["rows"] | undefined {
  const named = (labels: string[] | undefined): boolean =>
    labels !== undefined &&
    (matcher?.knows(labels) || (!isCounting(labels) && !labels.every((label) => /^[\d.]+$/.test(label))));
  if (matcher?.knows(rowLabels) && !matcher.knows(columnLabels)) return "regions";
  if (named(columnLabels) || (columnLabels && !rowLabels && columnLabels[0] === "1" && !matcher))
    return "frames";
  return named(rowLabels) ? "regions" : undefined;
}

/** `size` is the number of regions that the file should have. */
export function asSeries(given: Grid, matcher: RegionMatcher, size: number, settings: Settings): Series {
  const grid = withoutNumbering(given, matcher);
  let rows = labelledRows(grid, matcher) ?? settings.timeseriesRows;
  if (!rows && grid.rows === size && grid.columns === size && !grid.columnLabels) {
    throw new Unanswered({
      ...ROWS_QUESTION,
      prompt: `it is ${size} × ${size}. Are its rows frames or regions?`,
    });
  }
  if (!rows && grid.rows !== size && grid.columns !== size && !grid.columnLabels) {
    throw new FormatError(
      `it has ${grid.rows} rows and ${grid.columns} columns, but ${matcher.describe()} ${size} regions. Check the file and the atlas.`,
    );
  }
  // A header that the atlas does not fit is reported as such, not taken for the names of frames.
  rows ??=
    grid.columns === size || (grid.columnLabels && !grid.rowLabels) || grid.rows !== size
      ? "frames"
      : "regions";
  return { grid: rows === "frames" ? grid : transposed(grid), rows };
}
