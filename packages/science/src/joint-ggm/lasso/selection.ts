import { DataError } from "../../errors.ts";
import { mean, sum } from "../../statistics/descriptive.ts";
import type { GroupMatrix } from "../scores/group-matrix.ts";
import type { PenaltyName } from "./penalties.ts";
import { JointLasso, type Lambdas, type LassoFit } from "./solver.ts";

export interface LassoGrid {
  /** Falling, so that each fit starts from a sparser one. */
  lambda1: number[];
  lambda2: number[];
}

export interface Candidate extends Lambdas {
  aic: number;
}

const TOLERANCE = 1e-4;
export const TIE_FACTORS = [0.1, 0.3, 0.6, 1];

/** Multiples of √(ln p / n), the scale of the largest correlations that noise makes. */
export function lassoGrid(groups: GroupMatrix[], regionCount: number, penalty: PenaltyName): LassoGrid {
  const noise = Math.sqrt(Math.log(regionCount) / mean(groups.map((group) => group.size)));
  const tiesPerGroup = penalty === "fused" ? Math.max(1, groups.length / 2) : 1;
  const scaled = (factor: number): number => Number((factor * noise).toPrecision(2));
  return {
    lambda1: [1.4, 1, 0.7, 0.5, 0.35, 0.25].map(scaled),
    lambda2: TIE_FACTORS.map((factor) => scaled(factor / tiesPerGroup)),
  };
}

/** Fits each λ₁ in turn. */
export function* lassoPath(
  groups: GroupMatrix[],
  regionCount: number,
  penalty: PenaltyName,
  lambda1s: number[],
  lambda2: number,
): Generator<LassoFit> {
  const solver = new JointLasso(
    groups.map((group) => group.correlation),
    regionCount,
    penalty,
  );
  for (const lambda1 of lambda1s) {
    const fit = solver.solve({ lambda1, lambda2 }, TOLERANCE);
    if (!fit.converged) {
      throw new DataError(
        `The lasso did not converge at lambda1=${lambda1}, lambda2=${lambda2}. Set a larger lambda1.`,
      );
    }
    yield fit;
  }
}

/** Σ n·(tr(CΩ) − ln det Ω) + 2·edges. */
function aicOf({ misfits, partials }: LassoFit, groups: GroupMatrix[]): number {
  const edges = partials.map((triangle) => triangle.reduce((count, value) => count + Number(value !== 0), 0));
  return sum(groups.map(({ size }, k) => size * misfits[k] + 2 * edges[k]));
}

export function scorePath(path: Iterable<LassoFit>, groups: GroupMatrix[]): Candidate[] {
  return Array.from(path, (fit) => ({ lambda1: fit.lambda1, lambda2: fit.lambda2, aic: aicOf(fit, groups) }));
}

export function lowestAic(candidates: Candidate[]): Candidate {
  return candidates.reduce((best, candidate) => (candidate.aic < best.aic ? candidate : best));
}
