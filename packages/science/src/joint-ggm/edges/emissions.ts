import { sum } from "../../statistics/descriptive.ts";
import type { PsiScores } from "../scores/psi.ts";

/** An edge's strength varies between groups by this fraction. Without it, a weakened edge counts as absent. */
const STRENGTH_SPREAD = 0.2;
/** The chance that in one group an edge has any strength and sign at all, drawn from a wide Cauchy density. */
const STRAY = 0.002;
/** Weaker edges than this cannot be told from the noise that imperfect conditioning leaves. */
const WEAKEST_POOLED_Z = 3;
const GRID_RATIO = 1.35;
const MOST_STRENGTHS = 12;

/** The density of a pair's ψ scores where the edge is absent, and at each strength and sign of a grid. */
export class Emissions {
  /** Even positions are positive, and the next one is the same strength with a negative sign. */
  readonly effectCount: number;
  /** Values per pair: one density per group for absence, then one per group for each effect. */
  readonly length: number;
  private readonly psi: Float64Array[];
  private readonly centres: Float64Array;
  private readonly precisions: Float64Array;
  private readonly strayScale: number;

  constructor({ psi, information }: PsiScores) {
    const weakest = WEAKEST_POOLED_Z / Math.sqrt(sum(information));
    let strongest = 2 * weakest;
    for (const [k, scores] of psi.entries()) {
      let largest = 0;
      for (let pair = 0; pair < scores.length; pair++) largest = Math.max(largest, Math.abs(scores[pair]));
      strongest = Math.max(strongest, largest / Math.sqrt(information[k]));
    }
    const span = strongest / weakest;
    const count = Math.min(MOST_STRENGTHS, 1 + Math.ceil(Math.log(span) / Math.log(GRID_RATIO)));
    const strengths = Array.from({ length: count }, (_, step) => weakest * span ** (step / (count - 1)));
    this.psi = psi;
    this.effectCount = 2 * count;
    this.length = (1 + this.effectCount) * psi.length;
    this.centres = new Float64Array(
      strengths.flatMap((theta) => information.map((df) => theta * Math.sqrt(df))),
    );
    this.precisions = this.centres.map((centre) => 1 / Math.hypot(1, STRENGTH_SPREAD * centre));
    this.strayScale = Math.max(...this.centres) / 2;
  }

  /** A group's densities share an arbitrary factor, chosen so that a product over 64 groups stays in range. */
  fill(pair: number, out: Float64Array, offset: number): void {
    const { psi, centres, precisions, strayScale } = this;
    const groups = psi.length;
    for (let k = 0; k < groups; k++) {
      const score = psi[k][pair];
      const stray = (STRAY * Math.sqrt(2 / Math.PI) * strayScale) / (strayScale * strayScale + score * score);
      const floor = Math.sqrt(stray);
      const regular = (1 - STRAY) / floor;
      out[offset + k] = Math.exp(-0.5 * score * score) / floor;
      for (let at = k, to = offset + groups + k; at < centres.length; at += groups, to += 2 * groups) {
        const above = (score - centres[at]) * precisions[at];
        const below = (score + centres[at]) * precisions[at];
        out[to] = floor + regular * precisions[at] * Math.exp(-0.5 * above * above);
        out[to + groups] = floor + regular * precisions[at] * Math.exp(-0.5 * below * below);
      }
    }
  }
}
