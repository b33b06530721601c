import { unpackTriangle } from "../../connectome/triangle.ts";
import { type Connectomes, triangleOf } from "../graph.ts";

/** A scan's FC as a full correlation matrix. */
export function correlationSquare(connectomes: Connectomes, scan: number): Float32Array {
  const { regionCount } = connectomes;
  return unpackTriangle(
    triangleOf(connectomes, "fc", scan).map(Math.tanh),
    regionCount,
    new Float32Array(regionCount ** 2),
    1,
  );
}

/** A scan's SC as imported, without the logarithm. */
export function tractSquare(connectomes: Connectomes, scan: number): Float32Array {
  const { regionCount } = connectomes;
  return unpackTriangle(
    triangleOf(connectomes, "sc", scan).map(Math.expm1),
    regionCount,
    new Float32Array(regionCount ** 2),
  );
}

export function rowSums(square: Float32Array, size: number): Float64Array {
  const sums = new Float64Array(size);
  for (let at = 0; at < square.length; at++) sums[at % size] += square[at];
  return sums;
}

/** Remembers each scan's matrix, which every epoch reads again. */
export function remembered<Value>(compute: (scan: number) => Value): (scan: number) => Value {
  const known: Value[] = [];
  return (scan) => (known[scan] ??= compute(scan));
}
