/** The largest float32 below one, so that a perfect correlation keeps a finite z. */
const LARGEST_CORRELATION = 1 - 2 ** -24;

export function fisherZ(correlation: number): number {
  return Math.atanh(Math.max(-LARGEST_CORRELATION, Math.min(LARGEST_CORRELATION, correlation)));
}
