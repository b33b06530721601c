/** These take complete data: NaN in gives NaN out. Use `finiteValues` to drop missing values first. */

export function finiteValues(values: ArrayLike<number>): Float64Array {
  const finite = new Float64Array(values.length);
  let count = 0;
  for (let i = 0; i < values.length; i++) if (Number.isFinite(values[i])) finite[count++] = values[i];
  return finite.subarray(0, count);
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** With n − 1 in the denominator; NaN for fewer than two values. */
export function variance(values: ArrayLike<number>): number {
  if (values.length < 2) return Number.NaN;
  const centre = mean(values);
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - centre) ** 2;
  return squares / (values.length - 1);
}

export function standardDeviation(values: ArrayLike<number>): number {
  return Math.sqrt(variance(values));
}

/** Interpolates linearly, as NumPy does by default. */
export function quantileOfSorted(sorted: ArrayLike<number>, probability: number): number {
  if (sorted.length === 0 || Number.isNaN(sorted[sorted.length - 1])) return Number.NaN;
  const position = probability * (sorted.length - 1);
  const below = Math.floor(position);
  if (below === position) return sorted[below];
  return sorted[below] + (position - below) * (sorted[below + 1] - sorted[below]);
}

export function quantile(values: ArrayLike<number>, probability: number): number {
  return quantileOfSorted(Float64Array.from(values).sort(), probability);
}

export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}

/** The first position in `sorted` whose value is at least `value`. */
export function lowerBound(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** From 1 to n; ties share their mean rank. NaN keeps NaN and takes no rank. */
export function ranks(values: ArrayLike<number>): Float64Array {
  // A native sort and a binary search are several times quicker than sorting indices with a comparator.
  const result = Float64Array.from(values);
  const sorted = result.slice().sort();
  const rankAt = new Float64Array(sorted.length);
  for (let first = 0, last = 0; first < sorted.length; first = ++last) {
    while (sorted[last + 1] === sorted[first]) last++;
    rankAt[first] = (first + last) / 2 + 1;
  }
  for (let i = 0; i < result.length; i++) {
    if (!Number.isNaN(result[i])) result[i] = rankAt[lowerBound(sorted, result[i])];
  }
  return result;
}

/** NaN where either side is constant. */
export function pearson(x: ArrayLike<number>, y: ArrayLike<number>): number {
  // Shifting by the first value makes a constant exactly zero, which its rounded mean may not.
  let meanX = 0;
  let meanY = 0;
  for (let i = 0; i < x.length; i++) {
    meanX += x[i] - x[0];
    meanY += y[i] - y[0];
  }
  meanX /= x.length;
  meanY /= x.length;
  let xy = 0;
  let xx = 0;
  let yy = 0;
  for (let i = 0; i < x.length; i++) {
    const dx = x[i] - x[0] - meanX;
    const dy = y[i] - y[0] - meanY;
    xy += dx * dy;
    xx += dx * dx;
    yy += dy * dy;
  }
  return Math.max(-1, Math.min(1, xy / Math.sqrt(xx * yy)));
}

export function spearman(x: ArrayLike<number>, y: ArrayLike<number>): number {
  return pearson(ranks(x), ranks(y));
}

/** The chance that a positive case outscores a negative one, ties counting half. NaN with one class only. */
export function rocAuc(scores: ArrayLike<number>, positive: ArrayLike<number | boolean>): number {
  const ranked = ranks(scores);
  let positives = 0;
  let rankSum = 0;
  for (let i = 0; i < ranked.length; i++) {
    if (!positive[i]) continue;
    positives++;
    rankSum += ranked[i];
  }
  return (rankSum - (positives * (positives + 1)) / 2) / (positives * (ranked.length - positives));
}

export function pick(values: ArrayLike<number>, rows: number[]): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = values[rows[at]];
  return picked;
}

export function concatenate(parts: ArrayLike<number>[]): Float64Array {
  const whole = new Float64Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
