import gammaln from "@stdlib/math-base-special-gammaln";
import { pairCount } from "../../connectome/triangle.ts";
import { strengths } from "../../network-measures/graph.ts";
import { benjaminiHochberg } from "../../statistics/multiple-testing.ts";
import { graphOf, type Layout, moduleDegrees } from "./layout.ts";

/** Whether a set of edges touches one region or functional network more often than random pairs would. */
export interface Enrichment {
  edges: number;
  expected: number;
  p: number;
  q: number;
}

const logChoose = (n: number, k: number): number => gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);

/** The chance of `hits` or more marked items among `draws` from `total`, of which `marked` are marked. */
export function hypergeometricTail(hits: number, draws: number, marked: number, total: number): number {
  if (hits <= Math.max(0, draws - (total - marked))) return 1;
  const all = logChoose(total, draws);
  let tail = 0;
  for (let count = hits; count <= Math.min(draws, marked); count++) {
    const term = Math.exp(logChoose(marked, count) + logChoose(total - marked, draws - count) - all);
    tail += term;
    if (term < 1e-17 * tail) break;
  }
  return Math.min(1, tail);
}

function enrichments(counts: number[], sizes: number[], draws: number, regionCount: number): Enrichment[] {
  const total = pairCount(regionCount);
  const touching = sizes.map((size) => pairCount(size) + size * (regionCount - size));
  const p = counts.map((count, at) => hypergeometricTail(count, draws, touching[at], total));
  const q = benjaminiHochberg(p);
  return counts.map((edges, at) => ({ edges, expected: (draws * touching[at]) / total, p: p[at], q: q[at] }));
}

export function regionEnrichment(layout: Layout, pairs: number[]): Enrichment[] {
  const degrees = [...strengths(graphOf(layout, pairs))];
  return enrichments(
    degrees,
    degrees.map(() => 1),
    pairs.length,
    degrees.length,
  );
}

export function moduleEnrichment(layout: Layout, pairs: number[]): Enrichment[] {
  const { touching } = moduleDegrees(layout, pairs);
  const sizes = touching.map((_, module) => layout.moduleOf.filter((own) => own === module).length);
  return enrichments(touching, sizes, pairs.length, layout.moduleOf.length);
}
