/**
 * A symmetric matrix travels as its strict upper triangle, row by row: (0,1), (0,2), …, (n−2,n−1).
 * NaN marks a missing value.
 */

export type FloatArray = Float32Array | Float64Array;

export function pairCount(regionCount: number): number {
  return (regionCount * (regionCount - 1)) / 2;
}

/** The position of the pair of distinct regions i and j, given in either order. */
export function pairIndex(regionCount: number, i: number, j: number): number {
  const row = Math.min(i, j);
  return (row * (2 * regionCount - row - 1)) / 2 + Math.max(i, j) - row - 1;
}

/** The two regions of every pair, in triangle order. */
export function pairEnds(regionCount: number): { source: Int32Array; target: Int32Array } {
  const source = new Int32Array(pairCount(regionCount));
  const target = new Int32Array(source.length);
  for (let i = 0, pair = 0; i < regionCount; i++) {
    for (let j = i + 1; j < regionCount; j++, pair++) {
      source[pair] = i;
      target[pair] = j;
    }
  }
  return { source, target };
}

/** Fills the row-major `square` from a triangle and returns it. */
export function unpackTriangle<Square extends FloatArray>(
  triangle: ArrayLike<number>,
  regionCount: number,
  square: Square,
  diagonal = 0,
): Square {
  for (let i = 0, pair = 0; i < regionCount; i++) {
    square[i * regionCount + i] = diagonal;
    for (let j = i + 1; j < regionCount; j++, pair++) {
      square[i * regionCount + j] = triangle[pair];
      square[j * regionCount + i] = triangle[pair];
    }
  }
  return square;
}

/** Fills `triangle` from the upper half of a row-major square and returns it. */
export function packTriangle<Triangle extends FloatArray>(
  square: ArrayLike<number>,
  regionCount: number,
  triangle: Triangle,
): Triangle {
  for (let i = 0, pair = 0; i < regionCount; i++) {
    for (let j = i + 1; j < regionCount; j++, pair++) triangle[pair] = square[i * regionCount + j];
  }
  return triangle;
}
