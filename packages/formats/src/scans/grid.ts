import { type ArrayFile, describeShape, type NumericArray } from "../arrays/array.ts";
import { FormatError, quoteSome, Unanswered } from "../errors.ts";
import type { Settings } from "../import/settings.ts";
import { splitLines } from "../text/cells.ts";
import { KIND_NAMES, type ScanSource } from "./scan.ts";

/** One scan's two-dimensional view of a file's numbers. */
export interface Grid {
  rows: number;
  columns: number;
  values: ArrayLike<number>;
  offset: number;
  rowStride: number;
  columnStride: number;
  rowLabels?: string[];
  columnLabels?: string[];
}

export function cellAt(grid: Grid, row: number, column: number): number {
  return grid.values[grid.offset + row * grid.rowStride + column * grid.columnStride];
}

export function transposed(grid: Grid): Grid {
  const { rows, columns, rowStride, columnStride, rowLabels, columnLabels } = grid;
  return {
    ...grid,
    rows: columns,
    columns: rows,
    rowStride: columnStride,
    columnStride: rowStride,
    rowLabels: columnLabels,
    columnLabels: rowLabels,
  };
}

export function withoutFirstRow(grid: Grid): Grid {
  return {
    ...grid,
    rows: grid.rows - 1,
    offset: grid.offset + grid.rowStride,
    rowLabels: grid.rowLabels?.slice(1),
  };
}

export function firstRow(grid: Grid): number[] {
  return Array.from({ length: grid.columns }, (_, column) => cellAt(grid, 0, column));
}

/** The axes that are longer than one. */
export function longAxes({ shape }: NumericArray): number[] {
  return shape.map((_, axis) => axis).filter((axis) => shape[axis] > 1);
}

function couldHold(array: NumericArray, { kind, participant, slice }: ScanSource): boolean {
  const lengths = longAxes(array).map((axis) => array.shape[axis]);
  const isStack = participant === undefined || slice !== undefined;
  if (lengths.length !== (isStack ? 3 : 2)) return false;
  return kind === "timeseries" || lengths[0] === lengths[1] || lengths[1] === lengths[2];
}

export function chooseArray({ arrays }: ArrayFile, source: ScanSource, settings: Settings): NumericArray {
  const key = `${source.kind}Variable` as const;
  const wanted = settings[key] ?? source.variable;
  const names = arrays.map(({ name }) => name);
  if (arrays.length === 0) throw new FormatError("it holds no array of real numbers.");
  if (wanted !== undefined && names[0] !== "") {
    if (names.includes(wanted)) return arrays[names.indexOf(wanted)];
    throw new FormatError(`it has no array "${wanted}". Its arrays are ${quoteSome(names, 12)}.`);
  }
  const likely = arrays.filter((array) => couldHold(array, source));
  const candidates = likely.length > 0 ? likely : arrays;
  if (candidates.length === 1) return candidates[0];
  throw new Unanswered({
    key,
    prompt: `which of its ${candidates.length} arrays holds the ${KIND_NAMES[source.kind]}?`,
    options: candidates.map(({ name }) => name),
  });
}

function stackAxis(array: NumericArray, count: number, source: ScanSource, settings: Settings): number {
  const { shape } = array;
  const last = shape.length - 1;
  const leavesScan = (axis: number): boolean =>
    shape.length !== 3 ||
    source.kind === "timeseries" ||
    source.stackAxis !== undefined ||
    shape[1] === shape[last - axis];
  const fitting = [...new Set([0, last])].filter((axis) => shape[axis] === count && leavesScan(axis));
  const declared = settings.stackAxis ?? source.stackAxis;
  const axes = declared ? fitting.filter((axis) => axis === (declared === "first" ? 0 : last)) : fitting;
  if (axes.length === 1) return axes[0];
  if (axes.length === 0) {
    throw new FormatError(
      `it is ${describeShape(array)}, which is no stack of ${count} scans. Check the list of ids.`,
    );
  }
  throw new Unanswered({
    key: "stackAxis",
    prompt: `it is ${describeShape(array)}. Which axis runs over participants?`,
    options: ["first", "last"],
  });
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The region names that a container keeps beside an array. Of several lists, the one named most like it. */
function labelsBeside(file: ArrayFile, array: NumericArray, count: number): string[] | undefined {
  // DSI Studio stores its names as the bytes of one text.
  const bytes = file.arrays.find(({ name }) => name === "name")?.values;
  const asText =
    bytes instanceof Uint8Array ? new TextDecoder().decode(bytes).replaceAll("\0", "") : undefined;
  const lists = [...file.texts, ...(asText ? [["name", [asText]] as [string, string[]]] : [])]
    .filter(
      ([name]) => /label|name|region|roi|parcel|node/i.test(name) && !/subj|participant|file/i.test(name),
    )
    .map(([name, texts]) => ({ name, texts: texts.length === 1 ? splitLines(texts[0].trim()) : texts }))
    .filter(({ texts }) => texts.length === count)
    .sort((a, b) => sharedStart(b.name, array.name) - sharedStart(a.name, array.name));
  return lists[0]?.texts;
}

/** The scan's rows and columns. An edge vector comes as a single row. */
export function gridOf(file: ArrayFile, array: NumericArray, source: ScanSource, settings: Settings): Grid {
  const { slice } = source;
  const sliced =
    slice && (slice.count > 1 || array.shape.length > 2)
      ? stackAxis(array, slice.count, source, settings)
      : undefined;
  const axes = longAxes(array).filter((axis) => axis !== sliced);
  if (axes.length > 2) {
    throw new FormatError(
      `it is ${describeShape(array)}, a stack of scans. Import it with --set ${source.kind}Files=FILE --set stackIds=LIST.`,
    );
  }
  if (axes.length === 0 || array.values.length === 0)
    throw new FormatError(`it is ${describeShape(array)}, too small for a scan.`);
  const [rowAxis, columnAxis] = axes.length === 2 ? axes : [undefined, axes[0]];
  const [rows, columns] = [rowAxis === undefined ? 1 : array.shape[rowAxis], array.shape[columnAxis]];
  const labelsOf = (axis: number, count: number): string[] | undefined =>
    array.labels?.[axis] ?? labelsBeside(file, array, count);
  // CONN names its targets apart from its sources, and may have more of them.
  const targets = file.texts.get("names2");
  const grid = {
    rows,
    columns,
    values: array.values,
    offset: slice && sliced !== undefined ? slice.index * array.strides[sliced] : 0,
    rowStride: rowAxis === undefined ? 0 : array.strides[rowAxis],
    columnStride: array.strides[columnAxis],
    rowLabels:
      rowAxis === undefined ? undefined : targets ? file.texts.get("names") : labelsOf(rowAxis, rows),
    columnLabels: targets?.length === columns ? targets : labelsOf(columnAxis, columns),
  };
  // Whatever the size: MRtrix ends a matrix at the last parcel in the image, so it may fit the atlas by chance.
  const hasUnassigned =
    source.kind === "sc" && settings.unassigned === "drop" && !grid.rowLabels && !grid.columnLabels;
  return hasUnassigned ? transposed(withoutFirstRow(transposed(withoutFirstRow(grid)))) : grid;
}
