import { type ContrastModel, restrictModel } from "../edge-model/contrast.ts";
import { fitEffects, type Outcomes } from "../edge-model/fit.ts";
import { observedMean, rowsOf, sampleOutcomes } from "../edge-model/outcomes.ts";
import { excessSpread } from "../replication/meta-analysis.ts";

/** What a matrix shows of how it was made. */
export interface Signature {
  level: number;
  spread: number;
  /** The share of pairs that are not zero. */
  density: number;
}

/** Evenly spaced edges, this many at most, describe a matrix well enough. */
const SAMPLED_EDGES = 1500;

export function sampleEdges(edges: Outcomes): Float32Array[] {
  return rowsOf(sampleOutcomes(edges, SAMPLED_EDGES));
}

export function signatureOf(edges: Float32Array): Signature {
  const level = observedMean(edges);
  let count = 0;
  let squares = 0;
  let present = 0;
  for (const value of edges) {
    if (Number.isNaN(value)) continue;
    count++;
    squares += (value - level) * (value - level);
    if (value !== 0) present++;
  }
  return { level, spread: Math.sqrt(squares / (count - 1)), density: present / count };
}

/**
 * How much a contrast's map differs between sites, where 1 is chance. If two studies' sites share a name but
 * not a scanner, each site shows its own difference and this rises. NaN with fewer than two usable sites.
 */
export function disagreementAcrossSites(
  rows: Float32Array[],
  model: ContrastModel,
  sites: number[][],
): number {
  const width = rows[0].length;
  const maps = sites.map((members) => {
    const values = new Float32Array(members.length * width);
    for (const [at, row] of members.entries()) values.set(rows[row], at * width);
    const { estimate, se, df } = fitEffects({ values, width }, restrictModel(model, members));
    // A shift of all edges together is one chance event, and would swamp the rest.
    const shift = observedMean(estimate);
    return {
      estimate: estimate.map((value) => value - shift),
      se: se.map((value, edge) => value * Math.sqrt(df[edge] / (df[edge] - 2))),
    };
  });
  const ratios = Array.from({ length: width }, (_, edge) =>
    excessSpread(maps.map(({ estimate, se }) => ({ estimate: estimate[edge], se: se[edge] }))),
  );
  return observedMean(ratios);
}
