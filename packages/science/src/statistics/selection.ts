/** Positive floats order as their bits do. This many low bits are ignored when they are first counted into bins. */
const FINE_BITS = 19;

/**
 * Where to cut so that the `count` largest positive values remain, or all of them if they are fewer: everything
 * above `cut`, and the first `ties` values equal to it. It takes linear time, since only one bin is sorted.
 */
export function largestPositive(
  values: Float32Array,
  count: number,
): { kept: number; cut: number; ties: number } {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  const bins = new Int32Array(2 ** (32 - FINE_BITS));
  let positive = 0;
  for (let at = 0; at < values.length; at++) {
    const counts = Number(values[at] > 0);
    bins[bits[at] >>> FINE_BITS] += counts;
    positive += counts;
  }
  const kept = Math.min(count, positive);
  let bin = bins.length - 1;
  let wanted = kept;
  while (bins[bin] < wanted) wanted -= bins[bin--];
  const nearCut = new Float32Array(bins[bin]);
  for (let at = 0, found = 0; found < nearCut.length; at++) {
    if (bits[at] >>> FINE_BITS === bin && values[at] > 0) nearCut[found++] = values[at];
  }
  const last = nearCut.sort().subarray(nearCut.length - wanted);
  return { kept, cut: last[0], ties: last.lastIndexOf(last[0]) + 1 };
}
