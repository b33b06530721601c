import { listOf, type Settings } from "../import/settings.ts";
import { isMissing } from "../text/numbers.ts";

/** No measurement takes these values. */
export const SURE_CODE = /^-9{3,}(?:[.,]0+)?$/;

const USUAL_CODES = new Set([-99, 777, 888, 999, 7777, 8888, 9999]);
/** A real value has others near it, and a code lies beyond them all. */
const NEAR = 0.8;

/** Tables that passed through pandas have 999.0 for 999. */
export const withoutZeroDecimals = (cell: string): string => cell.replace(/(?<=\d)[.,]0+$/, "");

/** Tells whether a cell holds a value, and no word or code for a missing one. */
export function presenceTest({ missing }: Settings): (cell: string) => boolean {
  const declared = new Set(listOf(missing).map(withoutZeroDecimals));
  return (cell) => !isMissing(cell) && !SURE_CODE.test(cell) && !declared.has(withoutZeroDecimals(cell));
}

/** The values of a column that look like codes for missing, such as 999 among scores up to 140. */
export function strayCodes(values: number[]): Set<number> {
  const distinct = new Set(values);
  const ordinary = [...distinct.difference(USUAL_CODES)];
  const isStray = (code: number): boolean => !ordinary.some((value) => value / code >= NEAR);
  return new Set(distinct.intersection(USUAL_CODES).values().filter(isStray));
}
