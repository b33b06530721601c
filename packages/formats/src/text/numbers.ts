import { Unanswered } from "../errors.ts";

export type DecimalMark = "point" | "comma";

/** Gives undefined for text that is no number. */
export type NumberReader = (cell: string) => number | undefined;

const MISSING =
  /^(?:|n\/?a|n\.a\.|[-+]?nan|<?null>?|<na>|#n\/a|#null!|#div\/0!|#num!|#value!|#ref!|#name\?|missing|\.|-+|[–—?])$/i;
const PLAIN = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const WITH_COMMA = /^[-+]?\d*,\d+(?:e[-+]?\d+)?$/i;
/** One separator before exactly three digits: a decimal mark in one country, thousands in the next. */
const EITHER = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED_FOR_POINT = /^[-+]?[1-9]\d{0,2}(?:[, '’\u00a0\u202f]\d{3})+(?:\.\d+)?$/;
const GROUPED_FOR_COMMA = /^[-+]?[1-9]\d{0,2}(?:[. '’\u00a0\u202f]\d{3})+(?:,\d+)?$/;
const INFINITE = /^[-+]?inf(?:inity)?$/i;

export function isMissing(cell: string): boolean {
  return MISSING.test(cell);
}

function withPoint(cell: string): number | undefined {
  if (PLAIN.test(cell)) return Number(cell);
  return GROUPED_FOR_POINT.test(cell) ? Number(cell.replaceAll(/[^-\d.]/g, "")) : undefined;
}

function withComma(cell: string): number | undefined {
  if (WITH_COMMA.test(cell)) return Number(cell.replace(",", "."));
  return GROUPED_FOR_COMMA.test(cell) ? Number(cell.replaceAll(/[^-\d,]/g, "").replace(",", ".")) : undefined;
}

/** Reads a number whichever way it is spelled, taking an ambiguous one to have a decimal point. */
function readLoosely(cell: string): number | undefined {
  if (PLAIN.test(cell)) return Number(cell);
  const signed = cell.replace("−", "-");
  if (INFINITE.test(signed)) return signed.startsWith("-") ? -Infinity : Infinity;
  return withPoint(signed) ?? withComma(signed);
}

export function looksNumeric(cell: string): boolean {
  return readLoosely(cell) !== undefined;
}

/** The decimal marks that the file's unambiguous numbers use. */
function marksIn(rows: { cells: string[] }[]): Set<DecimalMark> {
  const marks = new Set<DecimalMark>();
  for (const { cells } of rows) {
    for (const cell of cells) {
      if (!/[.,]/.test(cell) || EITHER.test(cell)) continue;
      if (withPoint(cell) !== undefined) marks.add("point");
      else if (withComma(cell) !== undefined) marks.add("comma");
    }
  }
  return marks;
}

/** Settles `1,234` and `1.234` by the file's other numbers, and asks where they do not tell. */
export function numberReader(
  { rows, delimiter }: { rows: { cells: string[] }[]; delimiter: string },
  declared: DecimalMark | undefined,
): NumberReader {
  let marks: Set<DecimalMark> | undefined;
  const markOf = (cell: string): DecimalMark => {
    // Where the comma is the decimal mark, spreadsheets never separate cells with it.
    if (cell.includes(".") && delimiter === ",") return "point";
    marks ??= marksIn(rows);
    if (marks.size === 1) return [...marks][0];
    // The answer was given for one file, and must not overrule what another shows.
    if (declared) return declared;
    if (cell.includes(".") && marks.size === 0 && delimiter !== ";") return "point";
    throw new Unanswered({
      key: "decimal",
      prompt: `"${cell}" may have a decimal mark or a thousands separator. Which is the decimal mark?`,
      options: ["point", "comma"],
    });
  };
  return (given) => {
    const cell = given.replace("−", "-");
    if (!EITHER.test(cell)) return readLoosely(cell);
    return markOf(cell) === "point" ? withPoint(cell) : withComma(cell);
  };
}
