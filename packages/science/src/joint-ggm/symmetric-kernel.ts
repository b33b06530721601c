/** assembly/symmetric.ts describes the arguments. */
export interface SymmetricKernel {
  addLowerProduct(matrix: number, size: number, left: number, right: number, depth: number): void;
  sweepSymmetric(matrix: number, size: number, pivots: number, work: number): number;
}

/** The kernel's matrices have a multiple of this many rows and columns. */
export const KERNEL_WIDTH = 8;
