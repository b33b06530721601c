import { DataError } from "../../errors.ts";
import { changeContrasts } from "../changes/contrasts.ts";
import { type Scan, Scanner } from "../changes/scan.ts";
import type { Roster } from "../roster.ts";
import { type Neighbourhoods, starOf, starsOf } from "../scores/conditioning.ts";
import { intervalWidth, normalScore } from "../scores/normal-score.ts";
import { forEachPartials } from "../scores/partial-correlation.ts";
import { type ContrastTests, GroupRegression } from "./group-regression.ts";

/** One roster's tests for a block of pairs. The float arrays hold one row of those pairs per group. */
export interface BlockTests {
  pairs: Int32Array;
  psi: Float32Array;
  effect: Float32Array;
  margin: Float32Array;
  /** The sampling variance. */
  variance: Float32Array;
  /** Refits need none. */
  scan?: Scan;
}

export interface BlockInput {
  correlations: Float32Array[];
  neighbourhoods: Neighbourhoods;
  /** Everyone, then the refits. */
  rosters: Roster[];
  ordered: boolean;
}

/** Keeps a float32 matrix of deficient rank positive definite, and shifts a partial correlation by no more. */
const RIDGE = 1e-4;
/** The most values, people × pairs, that one block holds. */
const BLOCK_VALUES = 4_000_000;
const FEWEST_BLOCKS = 4;

/** Splits the regions into blocks with about equally many pairs. The split depends on the data's size alone. */
export function planBlocks(neighbourhoods: Neighbourhoods, peopleCount: number): number[][] {
  const stars = starsOf(neighbourhoods);
  const pairTotal = stars.reduce((count, star) => count + star.pairs.length, 0);
  const width = Math.min(BLOCK_VALUES / peopleCount, pairTotal / FEWEST_BLOCKS);
  const blocks: number[][] = [];
  let filled = Number.POSITIVE_INFINITY;
  for (const { node, pairs } of stars.filter((star) => star.pairs.length > 0)) {
    if (filled >= width) {
      blocks.push([]);
      filled = 0;
    }
    blocks[blocks.length - 1].push(node);
    filled += pairs.length;
  }
  return blocks;
}

export function rosterContrasts({ groups }: Roster, ordered: boolean): ReturnType<typeof changeContrasts> {
  return groups.length > 1
    ? changeContrasts(
        groups.map((people) => people.length),
        ordered,
      )
    : [];
}

/** Every person's partial correlations for the pairs of these regions, tested once for each roster. */
export function testBlock(
  { correlations, neighbourhoods, rosters, ordered }: BlockInput,
  nodes: number[],
): BlockTests[] {
  const stars = nodes.map((node) => starOf(neighbourhoods, node));
  const pairs = new Int32Array(stars.flatMap((star) => [...star.pairs]));
  const width = pairs.length;
  const values = new Float32Array(correlations.length * width);
  forEachPartials(correlations, neighbourhoods.length, stars, RIDGE, (partials, person) => {
    for (let at = 0; at < width; at++) {
      if (!(Math.abs(partials[at]) < 1)) {
        throw new DataError(
          "Some FC matrices are not full correlation matrices: they may be thresholded, partial or otherwise transformed. Import unthresholded Pearson r or Fisher z, or the time series.",
        );
      }
      values[person * width + at] = 0.5 * Math.log((1 + partials[at]) / (1 - partials[at]));
    }
  });

  const groupCount = rosters[0].groups.length;
  const own = rosters[0].groups.map((_, k, groups) => groups.map((_, l) => Number(k === l)));
  const contrasts = rosterContrasts(rosters[0], ordered);
  const weights = [...own, ...contrasts.map((contrast) => contrast.weights)];
  const all = new GroupRegression(rosters[0], weights).test(values, width);
  const scanner = new Scanner(contrasts, width);
  for (let pair = 0; pair < width; pair++) {
    for (let c = 0, at = groupCount * width + pair; c < contrasts.length; c++, at += width) {
      scanner.estimate[c] = all.estimate[at];
      scanner.t[c] = all.estimate[at] / Math.sqrt(all.variance[at]);
      scanner.df[c] = all.df[at];
      scanner.fit[c] = all.estimate[at] ** 2 / all.plainVariance[at];
    }
    scanner.record(pair);
  }
  const refits = rosters.slice(1).map((roster) => new GroupRegression(roster, own).test(values, width));
  return [
    { ...levelsOf(all, pairs, groupCount), scan: scanner.scan },
    ...refits.map((tests) => levelsOf(tests, pairs, groupCount)),
  ];
}

function levelsOf(
  { estimate, variance, df }: ContrastTests,
  pairs: Int32Array,
  groupCount: number,
): BlockTests {
  const length = groupCount * pairs.length;
  const psi = new Float32Array(length);
  const margin = new Float32Array(length);
  for (let at = 0; at < length; at++) {
    if (!(variance[at] > 1e-12)) {
      throw new DataError(
        "The people of one group all have the same connectivity. Check that each has their own file.",
      );
    }
    psi[at] = normalScore(estimate[at] / Math.sqrt(variance[at]), df[at]);
    margin[at] = intervalWidth(df[at]) * Math.sqrt(variance[at]);
  }
  return { pairs, psi, margin, effect: estimate.slice(0, length), variance: variance.slice(0, length) };
}
