import { pairIndex } from "../../connectome/triangle.ts";

/** For each region, the regions that its partial correlations are conditioned on. */
export type Neighbourhoods = number[][];

/** The pairs that share one region's neighbourhood, and so one factorisation. */
export interface Star {
  node: number;
  members: Int32Array;
  partners: Int32Array;
  /** Each partner's pair, in triangle order. */
  pairs: Int32Array;
}

/** The most regions that n observations are trusted to condition on. */
export function neighbourhoodCap(observations: number): number {
  return Math.floor(observations / Math.log(observations));
}

/** Gives each pair to the end with the smaller neighbourhood; of equal ones, to the later region. */
function starOf(neighbourhoods: Neighbourhoods, node: number): Star {
  const size = neighbourhoods[node].length;
  const partners: number[] = [];
  for (let other = 0; other < neighbourhoods.length; other++) {
    const otherSize = neighbourhoods[other].length;
    if (size < otherSize || (size === otherSize && node > other)) partners.push(other);
  }
  const pairs = new Int32Array(partners.length);
  for (let at = 0; at < pairs.length; at++) pairs[at] = pairIndex(neighbourhoods.length, node, partners[at]);
  return { node, members: new Int32Array(neighbourhoods[node]), partners: new Int32Array(partners), pairs };
}

export function starsOf(neighbourhoods: Neighbourhoods): Star[] {
  return neighbourhoods.map((_, node) => starOf(neighbourhoods, node));
}

/** The size of each pair's conditioning set: the neighbourhood without the partner. */
export function conditioningSizes(stars: Star[], pairTotal: number): Int32Array {
  const sizes = new Int32Array(pairTotal);
  for (const { members, partners, pairs } of stars) {
    for (let at = 0; at < pairs.length; at++) sizes[pairs[at]] = members.length;
    for (const member of members) {
      const at = partners.indexOf(member);
      if (at >= 0) sizes[pairs[at]]--;
    }
  }
  return sizes;
}
