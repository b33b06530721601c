import { format, min } from "d3";
import { formatNumber, sentences } from "../../design/format.ts";

export const formatPercent = format(".3~p");
const MOST_DECIMALS = 6;
const twoDigits = format(".2~r");
const exponent = format(".1e");

export function formatProbability(value: number | null): string {
  if (value === null || Number.isNaN(value)) return "–";
  // A tail that underflows is tiny, but it is not zero.
  if (value < 1e-300) return "< 1e-300";
  return value < 0.000995 ? exponent(value) : twoDigits(value);
}

/** "p = 0.03". */
export function stated(name: "p" | "q", value: number | null): string {
  if (value === null) return `no ${name}`;
  const text = formatProbability(value);
  return text.startsWith("<") ? `${name} ${text}` : `${name} = ${text}`;
}

export interface Interval {
  estimate: number | null;
  low: number | null;
  high: number | null;
}

/** Every number gets the decimals that show two digits of the narrowest interval, so a column lines up. */
export function formatInterval(
  { estimate, low, high }: Interval,
  column: Interval[] = [{ estimate, low, high }],
): string {
  if (low === null || high === null) return formatNumber(estimate);
  const narrowest = min(column, (each) => (each.high ?? Number.NaN) - (each.low ?? Number.NaN)) as number;
  const decimals = 1 - Math.floor(Math.log10(narrowest));
  const show = decimals <= MOST_DECIMALS ? format(`,.${Math.max(0, decimals)}f`) : formatNumber;
  return sentences(estimate !== null && show(estimate), `[${show(low)}, ${show(high)}]`);
}

/** A participant column as an axis names it. Only age has a unit that we know. */
export function columnLabel(column: string): string {
  return column === "age" ? "Age (years)" : column;
}

/** The API's name for a pair of regions or networks. */
export function pairName(first: string, second: string): string {
  return `${first} – ${second}`;
}
