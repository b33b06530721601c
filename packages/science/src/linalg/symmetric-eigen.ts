import { EigenvalueDecomposition, Matrix } from "ml-matrix";

export interface SymmetricEigen {
  /** From largest to smallest. */
  values: Float64Array;
  /** Row k is the unit eigenvector of `values[k]`. */
  vectors: Float64Array;
}

/** Decomposes a symmetric matrix that is stored by rows, in float64. */
export function symmetricEigen(matrix: ArrayLike<number>, size: number): SymmetricEigen {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    Matrix.from1DArray(size, size, Array.from(matrix)),
    { assumeSymmetric: true },
  );
  return {
    values: Float64Array.from(realEigenvalues).reverse(),
    vectors: Float64Array.from(eigenvectorMatrix.transpose().flipColumns().to1DArray()),
  };
}
