export function dot(x: Float64Array, y: Float64Array): number {
  let total = 0;
  for (let i = 0; i < x.length; i++) total += x[i] * y[i];
  return total;
}

/** Adds `factor` times `source` to `target`. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

/** Subtracts from `vector` its projection on an orthonormal basis, and returns it. */
export function residualise(vector: Float64Array, basis: Float64Array[]): Float64Array {
  let next = 0;
  for (; next + 4 <= basis.length; next += 4)
    removeFour(vector, basis[next], basis[next + 1], basis[next + 2], basis[next + 3]);
  for (; next < basis.length; next++) addScaled(vector, -dot(vector, basis[next]), basis[next]);
  return vector;
}

/** Four sums at a time keep the processor busy, where one waits on itself. */
function removeFour(
  y: Float64Array,
  a: Float64Array,
  b: Float64Array,
  c: Float64Array,
  d: Float64Array,
): void {
  let alongA = 0;
  let alongB = 0;
  let alongC = 0;
  let alongD = 0;
  for (let i = 0; i < y.length; i++) {
    const value = y[i];
    alongA += value * a[i];
    alongB += value * b[i];
    alongC += value * c[i];
    alongD += value * d[i];
  }
  for (let i = 0; i < y.length; i++) y[i] -= alongA * a[i] + alongB * b[i] + alongC * c[i] + alongD * d[i];
}

/** Appends the part of `column` that `basis` lacks, at unit length. Returns false if there is none. */
export function extendBasis(basis: Float64Array[], column: Float64Array): boolean {
  // A second pass restores the orthogonality that Gram–Schmidt loses on nearly dependent columns.
  const rest = residualise(residualise(column.slice(), basis), basis);
  const length = Math.sqrt(dot(rest, rest));
  if (!(length > 1e-9 * Math.sqrt(dot(column, column)))) return false;
  basis.push(rest.map((value) => value / length));
  return true;
}

/** An orthonormal basis of the columns' span, built in their order. */
export function orthonormalBasis(columns: Float64Array[]): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const column of columns) extendBasis(basis, column);
  return basis;
}
