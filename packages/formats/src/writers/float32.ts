const POWERS_OF_TEN = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** A short decimal that reads back as the same float32: 0.1, where the number itself prints 0.10000000149011612. */
export function shortFloat32(value: number): number {
  if (Number.isInteger(value) || !Number.isFinite(value)) return value;
  const wholeDigits = Math.floor(Math.log10(Math.abs(value))) + 1;
  for (let digits = 6; digits <= 9; digits++) {
    const scale = POWERS_OF_TEN[digits - wholeDigits];
    const short = scale ? Math.round(value * scale) / scale : Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}
