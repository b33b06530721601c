export const ORDERED_PATTERNS = ["consistent-development", "late-puberty", "temporal-change"] as const;
export const UNORDERED_PATTERNS = ["group-difference"] as const;
/** The paper's names speak of adolescence. These are the same courses over any other ordered groups. */
export const NEUTRAL_NAMES = {
  "consistent-development": "early-change",
  "late-puberty": "late-change",
} as const;
export type Pattern =
  | (typeof ORDERED_PATTERNS)[number]
  | (typeof UNORDERED_PATTERNS)[number]
  | (typeof NEUTRAL_NAMES)[keyof typeof NEUTRAL_NAMES];

export interface Change {
  pair: number;
  /** The groups that differ from the others; for ordered groups, from the first. Null for a steady trend. */
  differing: number[] | null;
  /** Those groups minus the others, or the trend's whole rise, in Fisher's z of the partial correlation. */
  difference: number;
  /** Error-controlled changes: the smallest false discovery rate at which it is declared. */
  q: number | null;
  /** Exploratory changes: the posterior probability that the edge is on in some groups and off in others. */
  probability: number | null;
}

/** Where the last unbroken run of differing groups begins. */
export function onsetOf(differing: Change["differing"]): number {
  return differing?.findLast((k) => !differing.includes(k - 1)) ?? 1;
}

/** `firstLate` is the first group, counted from 0, in which a lasting change that begins there is late. */
export function patternOf(
  { differing }: Change,
  groupCount: number,
  ordered: boolean,
  firstLate: number,
): Pattern {
  if (!ordered) return "group-difference";
  if (!differing) return "consistent-development";
  if (!differing.includes(groupCount - 1)) return "temporal-change";
  return onsetOf(differing) >= firstLate ? "late-puberty" : "consistent-development";
}
