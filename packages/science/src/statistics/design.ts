import { DataError } from "../errors.ts";
import { extendBasis } from "../linalg/orthonormal.ts";
import { mean } from "./descriptive.ts";

/** One complete column of the participant table. Any text among its values makes it categorical. */
export interface Variable {
  name: string;
  values: ArrayLike<number | string>;
  /** Makes it categorical, with the first level as the reference. Otherwise levels are sorted. */
  levels?: string[];
}

export interface DesignColumn {
  /** Such as `age`, `sex[male]` or `age:sex[male]`. */
  name: string;
  /** The term that it belongs to, such as `sex`. */
  term: string;
  values: Float64Array;
}

export interface Design {
  rowCount: number;
  /** Linearly independent, led by the intercept. */
  columns: DesignColumn[];
  /** An orthonormal basis of the columns, one vector for each, in the same order. */
  basis: Float64Array[];
  /** Columns left out because they are constant or follow from earlier ones. */
  dropped: DesignColumn[];
}

const INTERCEPT = "intercept";

export function levelsOf(variable: Variable): string[] | null {
  const values = Array.from(variable.values);
  if (!variable.levels && values.every((value) => typeof value === "number")) return null;
  const present = new Set(values.map(String));
  return (variable.levels ?? [...present].sort()).filter((level) => present.has(level));
}

/** A number is centred, so that main effects beside an interaction are those at its mean. */
function encode(variable: Variable): DesignColumn[] {
  const levels = levelsOf(variable);
  if (levels) {
    return levels.slice(1).map((level) => ({
      name: `${variable.name}[${level}]`,
      term: variable.name,
      values: Float64Array.from(variable.values, (value) => Number(String(value) === level)),
    }));
  }
  const values = Float64Array.from(variable.values as ArrayLike<number>);
  const centre = mean(values);
  if (!Number.isFinite(centre)) throw new DataError(`The column "${variable.name}" has missing values.`);
  return [{ name: variable.name, term: variable.name, values: values.map((value) => value - centre) }];
}

/** The columns of an interaction: each column on the left times each on the right. */
export function multiplyColumns(left: DesignColumn[], right: DesignColumn[]): DesignColumn[] {
  return left.flatMap((a) =>
    right.map((b) => ({
      name: `${a.name}:${b.name}`,
      term: `${a.term}:${b.term}`,
      values: a.values.map((value, row) => value * b.values[row]),
    })),
  );
}

/** The columns of the product of the variables; of one variable, its main effect. */
export function termColumns(factors: Variable[]): DesignColumn[] {
  return factors.map(encode).reduce(multiplyColumns);
}

/** Puts an intercept before the columns, and leaves out each one that adds nothing to those before it. */
export function designFromColumns(rowCount: number, columns: DesignColumn[]): Design {
  const design: Design = { rowCount, columns: [], basis: [], dropped: [] };
  const intercept = { name: INTERCEPT, term: INTERCEPT, values: new Float64Array(rowCount).fill(1) };
  for (const column of [intercept, ...columns]) {
    (extendBasis(design.basis, column.values) ? design.columns : design.dropped).push(column);
  }
  return design;
}

/** An intercept and each variable's main effect. `residualise(y, design.basis)` adjusts y for them. */
export function buildDesign(rowCount: number, variables: Variable[]): Design {
  return designFromColumns(
    rowCount,
    variables.flatMap((variable) => termColumns([variable])),
  );
}

/** Numbers the distinct labels from 0, in order of first appearance. */
export function numberLabels(labels: ArrayLike<string | number>): Int32Array {
  const numbers = new Map<string | number, number>();
  return Int32Array.from(labels, (label) => {
    if (!numbers.has(label)) numbers.set(label, numbers.size);
    return numbers.get(label) as number;
  });
}

/** The positions that hold each distinct label, in order of first appearance. */
export function groupRows(labels: ArrayLike<string | number>): number[][] {
  return [...Map.groupBy(Array.from(labels).keys(), (row) => labels[row]).values()];
}
