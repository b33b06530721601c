import { pairCount, pairIndex } from "../../connectome/triangle.ts";
import { kernels, roundUp, view, withArena } from "../../kernels/runtime.ts";
import { KERNEL_WIDTH, type SymmetricKernel } from "../symmetric-kernel.ts";
import { createPenalty, type Penalty, type PenaltyName } from "./penalties.ts";

export interface Lambdas {
  /** The weight of sparsity. */
  lambda1: number;
  /** The weight of similarity between groups. */
  lambda2: number;
}

export interface LassoFit extends Lambdas {
  /** Per group, the triangle of partial correlations; exactly zero where there is no edge. */
  partials: Float64Array[];
  /** Per group, tr(CΩ) − ln det Ω. */
  misfits: number[];
  objective: number;
  converged: boolean;
}

/** Lower triangles with their diagonals, row by row, with the groups of one entry side by side. */
interface Point {
  precision: Float64Array;
  gradient: Float64Array;
  misfits: number[];
  objective: number;
}

const MOST_ITERATIONS = 5000;
/** A step need only beat the worst of this many objectives, which lets the spectral step length work. */
const MEMORY = 8;

/**
 * Minimises Σ tr(CΩ) − ln det Ω + λ₁·Σ|ω| + λ₂·penalty by proximal gradient with Barzilai–Borwein steps. An
 * iteration needs an inverse where ADMM needs eigenvectors. Each solve starts from the last solution.
 */
export class JointLasso {
  private readonly regionCount: number;
  private readonly groupCount: number;
  private readonly penalty: Penalty;
  private readonly correlation: Float64Array;
  private current: Point;
  private trial: Point;

  constructor(correlations: Float64Array[], regionCount: number, penalty: PenaltyName) {
    const groups = correlations.length;
    const length = (pairCount(regionCount) + regionCount) * groups;
    const point = (): Point => ({
      precision: new Float64Array(length),
      gradient: new Float64Array(length),
      misfits: correlations.map(() => regionCount),
      objective: 0,
    });
    this.regionCount = regionCount;
    this.groupCount = groups;
    this.penalty = createPenalty(penalty, groups);
    this.correlation = new Float64Array(length);
    this.current = point();
    this.trial = point();
    for (let i = 0, at = 0; i < regionCount; i++) {
      for (let j = 0; j < i; j++) {
        const pair = pairIndex(regionCount, i, j);
        for (let k = 0; k < groups; k++, at++)
          this.correlation[at] = this.current.gradient[at] = correlations[k][pair];
      }
      for (let k = 0; k < groups; k++, at++) this.correlation[at] = this.current.precision[at] = 1;
    }
  }

  /** Stops when no entry violates the optimality conditions by more than `tolerance`. */
  solve(lambdas: Lambdas, tolerance: number): LassoFit {
    const history = [this.objectiveOf(this.current, lambdas)];
    let step = 0.5;
    let converged = false;
    for (let iteration = 0; iteration < MOST_ITERATIONS && !converged; iteration++) {
      this.propose(step, lambdas);
      const valid = this.evaluate(this.trial);
      const { moved, curvature, turned, violation } = this.compare(step);
      const bar = Math.max(...history.slice(-MEMORY)) - (1e-4 * moved) / step;
      converged = valid && violation <= tolerance;
      if (!converged && !(valid && this.objectiveOf(this.trial, lambdas) <= bar)) {
        step /= 2;
        continue;
      }
      [this.current, this.trial] = [this.trial, this.current];
      history.push(this.current.objective);
      step = history.length % 2 ? moved / curvature : curvature / turned;
    }
    const objective = this.objectiveOf(this.current, lambdas);
    return {
      ...lambdas,
      partials: this.partials(),
      misfits: [...this.current.misfits],
      objective,
      converged,
    };
  }

  private propose(step: number, { lambda1, lambda2 }: Lambdas): void {
    const { precision, gradient } = this.current;
    const { penalty, groupCount, regionCount } = this;
    const next = this.trial.precision;
    const entries = new Float64Array(groupCount);
    for (let i = 0, at = 0; i < regionCount; i++) {
      for (let j = 0; j <= i; j++, at += groupCount) {
        let survives = false;
        for (let k = 0; k < groupCount; k++) {
          entries[k] = precision[at + k] - step * gradient[at + k];
          if (Math.abs(entries[k]) > step * lambda1) survives = true;
        }
        if (j < i && survives) penalty.shrink(entries, step * lambda1, step * lambda2);
        if (j === i && penalty.tiesDiagonal) penalty.shrink(entries, 0, step * lambda2);
        for (let k = 0; k < groupCount; k++) next[at + k] = survives || j === i ? entries[k] : 0;
      }
    }
  }

  /** Fills in the gradient and the misfits. Returns false where a matrix is not positive definite. */
  private evaluate({ precision, gradient, misfits }: Point): boolean {
    const { correlation, groupCount, regionCount } = this;
    const size = roundUp(regionCount, KERNEL_WIDTH);
    return withArena((allocate) => {
      const [address, pivots, work] = [size, 1, 3 * KERNEL_WIDTH].map((rows) => allocate(8 * size * rows));
      const matrix = view(Float64Array, address, size * size);
      for (let k = 0; k < groupCount; k++) {
        let misfit = 0;
        for (let i = 0, at = k; i < regionCount; i++) {
          for (let j = 0; j <= i; j++, at += groupCount) {
            matrix[i * size + j] = precision[at];
            misfit += 2 * precision[at] * correlation[at];
          }
          misfit -= matrix[i * size + i];
        }
        for (let i = regionCount; i < size; i++) matrix[i * size + i] = 1;
        if (!kernels<SymmetricKernel>().sweepSymmetric(address, size, pivots, work)) return false;
        misfits[k] = view(Float64Array, pivots, size).reduce((rest, pivot) => rest - Math.log(pivot), misfit);
        for (let i = 0, at = k; i < regionCount; i++) {
          for (let j = 0; j <= i; j++, at += groupCount)
            gradient[at] = correlation[at] + matrix[i * size + j];
        }
      }
      return true;
    });
  }

  private objectiveOf(point: Point, { lambda1, lambda2 }: Lambdas): number {
    const { penalty, groupCount, regionCount } = this;
    const { precision } = point;
    const entries = new Float64Array(groupCount);
    let total = point.misfits.reduce((a, b) => a + b);
    for (let i = 0, at = 0; i < regionCount; i++) {
      for (let j = 0; j <= i; j++, at += groupCount) {
        let size = 0;
        for (let k = 0; k < groupCount; k++) {
          entries[k] = precision[at + k];
          size += Math.abs(entries[k]);
        }
        if (j < i && size > 0) total += 2 * (lambda1 * size + lambda2 * penalty.value(entries));
        if (j === i && penalty.tiesDiagonal) total += lambda2 * penalty.value(entries);
      }
    }
    point.objective = total;
    return total;
  }

  /** Inner products of the step and the change of gradient, and the subgradient that the step leaves. */
  private compare(step: number): { moved: number; curvature: number; turned: number; violation: number } {
    const { current, trial, groupCount, regionCount } = this;
    let moved = 0;
    let curvature = 0;
    let turned = 0;
    let violation = 0;
    for (let i = 0, at = 0; i < regionCount; i++) {
      const diagonal = at + i * groupCount;
      for (; at < diagonal + groupCount; at++) {
        const move = trial.precision[at] - current.precision[at];
        const turn = trial.gradient[at] - current.gradient[at];
        violation = Math.max(violation, Math.abs(turn - move / step));
        if (move === 0) continue;
        const copies = at < diagonal ? 2 : 1;
        moved += copies * move * move;
        curvature += copies * move * turn;
        turned += copies * turn * turn;
      }
    }
    return { moved, curvature, turned, violation };
  }

  private partials(): Float64Array[] {
    const { groupCount, regionCount } = this;
    const entry = (i: number, j: number, k: number): number =>
      this.current.precision[((i * (i + 1)) / 2 + j) * groupCount + k];
    return Array.from({ length: groupCount }, (_, k) => {
      const triangle = new Float64Array(pairCount(regionCount));
      for (let j = 0, pair = 0; j < regionCount; j++) {
        for (let i = j + 1; i < regionCount; i++, pair++) {
          if (entry(i, j, k) !== 0)
            triangle[pair] = -entry(i, j, k) / Math.sqrt(entry(i, i, k) * entry(j, j, k));
        }
      }
      return triangle;
    });
  }
}
