import { pairCount, pairIndex } from "../../connectome/triangle.ts";
import { kernels, roundUp, view, withArena } from "../../kernels/runtime.ts";
import { sum } from "../../statistics/descriptive.ts";
import { KERNEL_WIDTH, type SymmetricKernel } from "../symmetric-kernel.ts";
import { type PenaltyName, type PenaltyTerms, shrink } from "./penalties.ts";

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
  converged: boolean;
}

/** Matrices hold the entries below the diagonal by rows, then the diagonal, with the groups side by side. */
interface Point extends PenaltyTerms {
  precision: Float64Array;
  gradient: Float64Array;
  misfits: number[];
}

const MOST_ITERATIONS = 5000;
/** A step need only beat the worst of this many objectives, which lets the spectral step length work. */
const MEMORY = 8;

function objectiveOf({ misfits, size, spread }: Point, { lambda1, lambda2 }: Lambdas): number {
  return sum(misfits) + lambda1 * size + lambda2 * spread;
}

/**
 * Minimises Σ tr(CΩ) − ln det Ω + λ₁·size + λ₂·spread by proximal gradient with Barzilai–Borwein steps. An
 * iteration needs an inverse where ADMM needs eigenvectors. Each solve starts from the last solution.
 */
export class JointLasso {
  private readonly regionCount: number;
  private readonly groupCount: number;
  private readonly penalty: PenaltyName;
  /** Where the diagonal begins. */
  private readonly diagonal: number;
  private readonly correlation: Float64Array;
  private current: Point;
  private trial: Point;

  constructor(correlations: Float64Array[], regionCount: number, penalty: PenaltyName) {
    const groups = correlations.length;
    const diagonal = pairCount(regionCount) * groups;
    const identity = new Float64Array(diagonal + regionCount * groups).fill(1, diagonal);
    const correlation = identity.slice();
    for (let i = 0, at = 0; i < regionCount; i++) {
      for (let j = 0; j < i; j++) {
        const pair = pairIndex(regionCount, i, j);
        for (let k = 0; k < groups; k++) correlation[at++] = correlations[k][pair];
      }
    }
    const start = (): Point => ({
      precision: identity.slice(),
      gradient: correlation.slice().fill(0, diagonal),
      misfits: correlations.map(() => regionCount),
      size: 0,
      spread: 0,
    });
    this.regionCount = regionCount;
    this.groupCount = groups;
    this.penalty = penalty;
    this.diagonal = diagonal;
    this.correlation = correlation;
    this.current = start();
    this.trial = start();
  }

  /** Stops when no entry violates the optimality conditions by more than `tolerance`. */
  solve(lambdas: Lambdas, tolerance: number): LassoFit {
    const converged = this.iterate(lambdas, tolerance).some(({ violation }) => violation <= tolerance);
    return { ...lambdas, partials: this.partials(), misfits: [...this.current.misfits], converged };
  }

  /** Yields after every step. One that is within `tolerance` is taken even if rounding hides its gain. */
  *iterate(lambdas: Lambdas, tolerance = 0): Generator<{ objective: number; violation: number }> {
    const history = [objectiveOf(this.current, lambdas)];
    const shortSteps: number[] = [];
    let step = 0.2;
    for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
      this.propose(step, lambdas);
      if (!this.evaluate(this.trial)) {
        step /= 2;
        continue;
      }
      const { moved, curvature, turned, violation } = this.compare(step);
      const objective = objectiveOf(this.trial, lambdas);
      if (violation > tolerance && objective > Math.max(...history.slice(-MEMORY)) - (1e-4 * moved) / step) {
        step /= 2;
        continue;
      }
      [this.current, this.trial] = [this.trial, this.current];
      history.push(objective);
      yield { objective, violation };
      // The long step is safe only where it nearly agrees with the short one (the ABBmin rule).
      const long = moved / curvature;
      shortSteps.push(curvature / turned);
      step = curvature / turned > long / 2 ? long : Math.min(...shortSteps.slice(-3));
    }
  }

  private propose(step: number, { lambda1, lambda2 }: Lambdas): void {
    const { penalty, groupCount, diagonal, trial } = this;
    const { precision, gradient } = this.current;
    const next = trial.precision;
    for (let at = 0; at < next.length; at++) next[at] = precision[at] - step * gradient[at];
    const below = shrink(penalty, next.subarray(0, diagonal), groupCount, step * lambda1, step * lambda2);
    const onDiagonal =
      penalty === "fused"
        ? shrink(penalty, next.subarray(diagonal), groupCount, 0, step * lambda2).spread
        : 0;
    trial.size = 2 * below.size;
    trial.spread = 2 * below.spread + onDiagonal;
  }

  /** Fills in the gradient and the misfits. Returns false where a matrix is not positive definite. */
  private evaluate(point: Point): boolean {
    const size = roundUp(this.regionCount, KERNEL_WIDTH);
    return withArena((allocate) => {
      const [address, pivots, work] = [size, 1, 3 * KERNEL_WIDTH].map((rows) => allocate(8 * size * rows));
      const square = view(Float64Array, address, size * size);
      for (let k = 0; k < this.groupCount; k++) {
        const trace = this.unpack(point.precision, k, square, size);
        if (!kernels<SymmetricKernel>().sweepSymmetric(address, size, pivots, work)) return false;
        point.misfits[k] = trace - sum(view(Float64Array, pivots, size).map(Math.log));
        this.packGradient(square, size, k, point.gradient);
      }
      return true;
    });
  }

  /** Writes group k's lower triangle, padded with the identity, and returns tr(CΩ). */
  private unpack(precision: Float64Array, k: number, square: Float64Array, size: number): number {
    const { correlation, groupCount, regionCount, diagonal } = this;
    let trace = 0;
    for (let i = 0, at = k; i < regionCount; i++) {
      for (let to = i * size, end = to + i; to < end; to++, at += groupCount) {
        square[to] = precision[at];
        trace += 2 * precision[at] * correlation[at];
      }
      square[i * size + i] = precision[diagonal + i * groupCount + k];
      trace += square[i * size + i];
    }
    for (let i = regionCount; i < size; i++) square[i * size + i] = 1;
    return trace;
  }

  private packGradient(minusInverse: Float64Array, size: number, k: number, gradient: Float64Array): void {
    const { correlation, groupCount, regionCount, diagonal } = this;
    for (let i = 0, at = k; i < regionCount; i++) {
      for (let from = i * size, end = from + i; from < end; from++, at += groupCount) {
        gradient[at] = correlation[at] + minusInverse[from];
      }
      gradient[diagonal + i * groupCount + k] = 1 + minusInverse[i * size + i];
    }
  }

  /** Inner products of the step and the change of gradient, and the subgradient that the step leaves. */
  private compare(step: number): { moved: number; curvature: number; turned: number; violation: number } {
    const { precision, gradient } = this.current;
    const { precision: nextPrecision, gradient: nextGradient } = this.trial;
    const { diagonal } = this;
    const rate = 1 / step;
    let moved = 0;
    let curvature = 0;
    let turned = 0;
    let violation = 0;
    for (let at = 0; at < precision.length; at++) {
      const move = nextPrecision[at] - precision[at];
      const turn = nextGradient[at] - gradient[at];
      const slope = Math.abs(turn - move * rate);
      if (slope > violation) violation = slope;
      // Entries that stay at zero do not count. The quotient says so without an unpredictable branch.
      const copies = ((at < diagonal ? 2 : 1) * Math.abs(move)) / (Math.abs(move) + 1e-200);
      moved += copies * move * move;
      curvature += copies * move * turn;
      turned += copies * turn * turn;
    }
    return { moved, curvature, turned, violation };
  }

  private partials(): Float64Array[] {
    const { groupCount, regionCount, diagonal } = this;
    const { precision } = this.current;
    const scales = precision.slice(diagonal).map((value) => 1 / Math.sqrt(value));
    const triangles = Array.from({ length: groupCount }, () => new Float64Array(pairCount(regionCount)));
    for (let i = 0, at = 0; i < regionCount; i++) {
      for (let j = 0; j < i; j++) {
        const pair = pairIndex(regionCount, j, i);
        for (let k = 0; k < groupCount; k++, at++) {
          if (precision[at] !== 0)
            triangles[k][pair] = -precision[at] * scales[i * groupCount + k] * scales[j * groupCount + k];
        }
      }
    }
    return triangles;
  }
}
