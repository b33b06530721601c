import { DataError } from "../../errors.ts";
import { changeContrasts } from "../changes/contrasts.ts";
import { type Scan, Scanner } from "../changes/scan.ts";
import type { Roster } from "../roster.ts";
import { intervalWidth, normalScore } from "../scores/normal-score.ts";
import { type ContrastTests, GroupRegression } from "./group-regression.ts";

/** Consecutive pairs, without `end`. */
export interface Block {
  first: number;
  end: number;
}

/** One roster's tests for a block. The float arrays hold one row of its pairs per group. */
export interface BlockTests extends Block {
  psi: Float32Array;
  effect: Float32Array;
  margin: Float32Array;
  /** The sampling variance. */
  variance: Float32Array;
  /** Refits need none. */
  scan?: Scan;
}

export interface BlockInput {
  /** Each person's triangle of Fisher's z. */
  partials: Float32Array[];
  /** Everyone, then the refits. */
  rosters: Roster[];
  ordered: boolean;
}

/** The most values, people × pairs, that one block holds. */
const BLOCK_VALUES = 4_000_000;
const FEWEST_BLOCKS = 4;

/** The split depends on the data's size alone. */
export function planBlocks(partials: Float32Array[]): Block[] {
  const pairTotal = partials[0].length;
  const width = Math.ceil(Math.min(BLOCK_VALUES / partials.length, pairTotal / FEWEST_BLOCKS));
  return Array.from({ length: Math.ceil(pairTotal / width) }, (_, at) => ({
    first: at * width,
    end: Math.min(pairTotal, (at + 1) * width),
  }));
}

export function rosterContrasts({ groups }: Roster, ordered: boolean): ReturnType<typeof changeContrasts> {
  return groups.length > 1
    ? changeContrasts(
        groups.map((people) => people.length),
        ordered,
      )
    : [];
}

/** Tests a block of pairs once for each roster. */
export function testBlock({ partials, rosters, ordered }: BlockInput, block: Block): BlockTests[] {
  const width = block.end - block.first;
  const values = partials.map((triangle) => triangle.subarray(block.first, block.end));
  const groupCount = rosters[0].groups.length;
  const own = rosters[0].groups.map((_, k, groups) => groups.map((_, l) => Number(k === l)));
  const contrasts = rosterContrasts(rosters[0], ordered);
  const weights = [...own, ...contrasts.map((contrast) => contrast.weights)];
  const all = new GroupRegression(rosters[0], weights).test(values);
  const scanner = new Scanner(contrasts, width);
  for (let pair = 0; pair < width; pair++) {
    for (let c = 0, at = groupCount * width + pair; c < contrasts.length; c++, at += width) {
      scanner.estimate[c] = all.estimate[at];
      scanner.t[c] = all.estimate[at] / Math.sqrt(all.variance[at]);
      // Where a small group varies little by chance, Satterthwaite's degrees of freedom rise together with t.
      scanner.df[c] = Math.min(all.df[at], all.plainDf[groupCount + c]);
      scanner.fit[c] = all.estimate[at] ** 2 / all.plainVariance[at];
    }
    scanner.record(pair);
  }
  const refits = rosters.slice(1).map((roster) => new GroupRegression(roster, own).test(values));
  return [
    { ...levelsOf(all, block, groupCount), scan: scanner.scan },
    ...refits.map((tests) => levelsOf(tests, block, groupCount)),
  ];
}

function levelsOf({ estimate, variance, df }: ContrastTests, block: Block, groupCount: number): BlockTests {
  const length = groupCount * (block.end - block.first);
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
  return { ...block, psi, margin, effect: estimate.slice(0, length), variance: variance.slice(0, length) };
}
