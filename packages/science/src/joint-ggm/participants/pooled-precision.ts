import { unpackTriangle } from "../../connectome/triangle.ts";
import { DataError } from "../../errors.ts";
import { choleskyInPlace, choleskyInverse } from "../../linalg/cholesky.ts";
import type { GroupMatrix } from "../scores/group-matrix.ts";

/** In regions per independent frame. With less, a small cohort's own noise is fitted and passes for edges. */
const RIDGE = 3;

export function notCorrelations(): DataError {
  return new DataError(
    "Some FC matrices are not full correlation matrices: they may be thresholded, partial or otherwise transformed. Import unthresholded Pearson r or Fisher z, or the time series.",
  );
}

/** Everyone's mean correlation matrix with its ridge, and its inverse, whose rows each hold a region's regression on all others. */
export function pooledPrecision(
  { correlation, size }: GroupMatrix,
  regionCount: number,
): { square: Float64Array; precision: Float64Array } {
  const diagonal = 1 + (RIDGE * regionCount) / size;
  const square = unpackTriangle(correlation, regionCount, new Float64Array(regionCount ** 2), diagonal);
  const factor = square.slice();
  if (!choleskyInPlace(factor, regionCount)) throw notCorrelations();
  return { square, precision: choleskyInverse(factor, regionCount) };
}
