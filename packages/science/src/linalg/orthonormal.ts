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
  for (const direction of basis) addScaled(vector, -dot(vector, direction), direction);
  return vector;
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
