import { tsvCell } from "./tsv.ts";

const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, exponent) => Number(`1e${exponent}`));
/** Between these, a number is written without an exponent and its digits fit a 32-bit integer. */
const [LEAST_PLAIN, MOST_PLAIN] = [1e-5, 1e9];
/** Nine digits tell any two float32 values apart. */
const MOST_DIGITS = 9;
const [ZERO, POINT, MINUS] = [48, 46, 45];

/** The most bytes that `printFloat32` writes, as for -123456789000000000000. */
export const LONGEST_FLOAT32 = 22;

/** How many decimals bring a plain number back as the same float32. Trailing zeros may remain. */
function decimalsFor(size: number): number {
  let decimals = 0;
  if (Number.isInteger(size)) return decimals;
  while (size * POWERS_OF_TEN[decimals] < 1e5) decimals++;
  while (Math.fround(Math.round(size * POWERS_OF_TEN[decimals]) / POWERS_OF_TEN[decimals]) !== size)
    decimals++;
  return decimals;
}

/** A short decimal that reads back as the same float32: 0.1, where the number itself prints 0.10000000149011612. */
export function shortFloat32(given: number): number {
  const value = Math.fround(given);
  const size = Math.abs(value);
  if (!(size >= LEAST_PLAIN && size < MOST_PLAIN)) return Number(value.toPrecision(MOST_DIGITS));
  const scale = POWERS_OF_TEN[decimalsFor(size)];
  return (Math.sign(value) * Math.round(size * scale)) / scale;
}

/** Writes a float32's TSV cell at `start` and returns where it ends. It is several times quicker than making a string. */
export function printFloat32(value: number, bytes: Uint8Array, start: number): number {
  const size = Math.abs(value);
  let at = start;
  if (size !== 0 && !(size >= LEAST_PLAIN && size < MOST_PLAIN)) {
    for (const character of tsvCell(shortFloat32(value))) bytes[at++] = character.charCodeAt(0);
    return at;
  }
  let decimals = decimalsFor(size);
  let digits = Math.round(size * POWERS_OF_TEN[decimals]) | 0;
  for (; decimals > 0 && digits % 10 === 0; decimals--) digits = (digits / 10) | 0;
  if (value < 0) bytes[at++] = MINUS;
  let wholeDigits = 1;
  while (digits >= POWERS_OF_TEN[decimals + wholeDigits]) wholeDigits++;
  const point = at + wholeDigits;
  const end = decimals > 0 ? point + 1 + decimals : point;
  for (let place = end - 1; place >= at; place--) {
    if (place === point) {
      bytes[place] = POINT;
    } else {
      const rest = (digits / 10) | 0;
      bytes[place] = ZERO + digits - 10 * rest;
      digits = rest;
    }
  }
  return end;
}
