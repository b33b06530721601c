/** Each region's mean over the pairs that it belongs to and that have a value; NaN where none has. */
export function regionMeans(triangle: ArrayLike<number>, regionCount: number): Float32Array {
  const sums = new Float64Array(regionCount);
  const counts = new Int32Array(regionCount);
  for (let i = 0, pair = 0; i < regionCount; i++) {
    for (let j = i + 1; j < regionCount; j++, pair++) {
      const value = triangle[pair];
      if (Number.isNaN(value)) continue;
      sums[i] += value;
      sums[j] += value;
      counts[i]++;
      counts[j]++;
    }
  }
  return Float32Array.from(sums, (sum, region) => sum / counts[region]);
}
