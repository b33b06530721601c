import { sum } from "../../statistics/descriptive.ts";

/** One way in which a pair's partial correlation might differ between the groups. */
export interface Contrast {
  /** The groups that differ from the others; for ordered groups, from the first. Null for a steady trend. */
  differing: number[] | null;
  /** Applied to the groups' effects, they give the size of the change. */
  weights: number[];
  /** Its part of the error rate. The shares sum to one. */
  share: number;
}

/** With more groups than this, the ends of passing changes are tried on a coarser grid. */
const FINEST = 8;

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, at) => from + at);

/** The mean of the differing groups minus the mean of the others. */
export function differenceWeights(differing: number[], information: number[]): number[] {
  const inside = sum(differing.map((k) => information[k]));
  const outside = sum(information) - inside;
  return information.map((value, k) => (differing.includes(k) ? value / inside : -value / outside));
}

/** The fitted line's rise from the first group to the last. */
function trendWeights(information: number[]): number[] {
  const centre = sum(information.map((value, k) => value * k)) / sum(information);
  const spread = sum(information.map((value, k) => value * (k - centre) ** 2));
  return information.map((value, k) => ((information.length - 1) * value * (k - centre)) / spread);
}

function orderedFamilies(count: number): [budget: number, members: Contrast["differing"][]][] {
  const stride = Math.ceil(count / FINEST);
  const bounds = range(1, count).filter((k) => (k - 1) % stride === 0);
  const steps = range(1, count).map((onset) => range(onset, count));
  const windows = bounds.flatMap((from) => bounds.filter((to) => to > from).map((to) => range(from, to)));
  return [
    [0.7, steps],
    [0.15, windows],
    [0.15, count > 2 ? [null] : []],
  ];
}

function unorderedFamilies(count: number): [budget: number, members: number[][]][] {
  // With two or four groups, a split and its complement are the same test, so the first group stays outside.
  const singles = range(count === 2 ? 1 : 0, count).map((k) => [k]);
  const couples = range(count === 4 ? 1 : 0, count).flatMap((k) => range(k + 1, count).map((l) => [k, l]));
  return [
    [0.7, singles],
    [0.3, count >= 4 && count <= FINEST ? couples : []],
  ];
}

/** Ordered groups: a lasting step, a passing change or a trend. Unordered: one or two groups against the rest. */
export function changeContrasts(information: number[], ordered: boolean): Contrast[] {
  const families = (ordered ? orderedFamilies : unorderedFamilies)(information.length);
  const used = sum(families.map(([budget, members]) => (members.length ? budget : 0)));
  return families.flatMap(([budget, members]) =>
    members.map((differing) => ({
      differing,
      weights: differing ? differenceWeights(differing, information) : trendWeights(information),
      share: budget / used / members.length,
    })),
  );
}
