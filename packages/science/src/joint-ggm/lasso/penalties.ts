import { kernels, view, withArena } from "../../kernels/runtime.ts";

/**
 * How a lasso ties one entry of the precision matrix across the groups. `fused` penalises the differences of
 * all groups, as the paper does; `adjacent-fused` those of neighbours, off the diagonal only, as GGLasso does.
 * The kernel knows them by position.
 */
const PENALTIES = ["fused", "adjacent-fused", "group"] as const;
export type PenaltyName = (typeof PENALTIES)[number];

/** assembly/lasso-penalties.ts describes the arguments. */
interface PenaltyKernel {
  shrinkRuns(
    penalty: number,
    runs: number,
    runCount: number,
    count: number,
    sparsity: number,
    tie: number,
    totals: number,
    work: number,
  ): void;
}

/** The two sums that λ₁ and λ₂ multiply. */
export interface PenaltyTerms {
  size: number;
  spread: number;
}

/** Replaces each run of `groupCount` entries by its proximal point under sparsity · size + tie · spread. */
export function shrink(
  penalty: PenaltyName,
  entries: Float64Array,
  groupCount: number,
  sparsity: number,
  tie: number,
): PenaltyTerms {
  return withArena((allocate) => {
    const [runs, totals, work] = [entries.length, 2, 4 * groupCount].map((length) => allocate(8 * length));
    const inside = view(Float64Array, runs, entries.length);
    inside.set(entries);
    const runCount = entries.length / groupCount;
    kernels<PenaltyKernel>().shrinkRuns(
      PENALTIES.indexOf(penalty),
      runs,
      runCount,
      groupCount,
      sparsity,
      tie,
      totals,
      work,
    );
    entries.set(inside);
    const [size, spread] = view(Float64Array, totals, 2);
    return { size, spread };
  });
}
