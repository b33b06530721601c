import { addScaled } from "../../linalg/orthonormal.ts";
import { mean, median, sum } from "../../statistics/descriptive.ts";
import type { Roster } from "../roster.ts";
import { type Neighbourhoods, neighbourhoodCap } from "../scores/conditioning.ts";
import { selectNeighbourhoods } from "../scores/forward-selection.ts";
import { FEWEST_PER_GROUP, type GroupMatrix, refuseDuplicates } from "../scores/group-matrix.ts";
import {
  FEWEST_REGIONS,
  findGlobalSignal,
  refuseGlobalSignal,
  removeGlobalSignalTerm,
} from "./global-signal.ts";
import { pooledPrecision } from "./pooled-precision.ts";

/** One correlation matrix per person, from time series or as imported. */
export interface Scans {
  /** Triangles of Pearson's r. */
  correlations: Float32Array[];
  /** Per person, the number of independent frames that the scan is worth. */
  independentFrames: number[];
  /** The length of the shortest scan, or infinity where it is unknown. */
  fewestFrames: number;
}

/** How every person's partial correlations are conditioned. It is the same in all groups. */
export interface Conditioning {
  /** The regions that each person's own weights take out. */
  neighbourhoods: Neighbourhoods;
  /** The cohort's weights, which take out all regions. */
  precision: Float64Array;
}

const LAGS = 20;
const LARGEST_SET = 20;

/** 1 + 2·Σ acf(lag)²: how many frames of a frames × regions series are worth one, for a correlation. */
export function autocorrelationTime(series: Float32Array, regionCount: number): number {
  const frames = series.length / regionCount;
  const lags = Math.min(LAGS, Math.floor(frames / 4));
  const acf = new Float64Array(lags + 1);
  const column = new Float64Array(frames);
  let regions = 0;
  for (let region = 0; region < regionCount; region++) {
    for (let frame = 0; frame < frames; frame++) column[frame] = series[frame * regionCount + region];
    const centre = mean(column);
    const lagged = (lag: number): number => {
      let total = 0;
      for (let frame = lag; frame < frames; frame++)
        total += (column[frame] - centre) * (column[frame - lag] - centre);
      return total;
    };
    const squares = lagged(0);
    if (!(squares > 0)) continue;
    regions++;
    for (let lag = 1; lag <= lags; lag++) acf[lag] += lagged(lag) / squares;
  }
  return acf.reduce((time, total) => time + 2 * (total / regions) ** 2, 1);
}

/** For FC without its series: the frames whose noise would explain the spread between people. A lower bound. */
export function impliedFrames(correlations: Float32Array[]): number {
  const pairTotal = correlations[0].length;
  const stride = Math.ceil(pairTotal / 500);
  const variances: number[] = [];
  for (let pair = 0; pair < pairTotal; pair += stride) {
    const z = correlations.map((triangle) => Math.atanh(triangle[pair]));
    const centre = mean(z);
    variances.push(mean(z.map((value) => (value - centre) ** 2)));
  }
  return 3 + 1 / median(variances.filter(Number.isFinite));
}

/** These people's mean correlation matrix, worth all of their independent frames. */
function meanMatrix({ correlations, independentFrames }: Scans, people: number[]): GroupMatrix {
  const correlation = new Float64Array(correlations[0].length);
  let size = 0;
  for (const person of people) {
    const triangle = correlations[person];
    for (let pair = 0; pair < triangle.length; pair++) correlation[pair] += triangle[pair];
    size += independentFrames[person];
  }
  for (let pair = 0; pair < correlation.length; pair++) correlation[pair] /= people.length;
  return { correlation, size };
}

export function meanMatrices(scans: Scans, { groups, names }: Roster): GroupMatrix[] {
  return groups.map((people, k) => {
    const matrix = meanMatrix(scans, people);
    refuseDuplicates(matrix.correlation, names.regions, names.groups[k]);
    return matrix;
  });
}

/** Sets of people who may share a pipeline: everyone, each group, and each level of a covariate such as site. */
function batchesOf({ groups, covariates }: Roster): number[][] {
  const everyone = groups.flat();
  const levels = covariates
    .filter(({ values }) => typeof values[0] === "string")
    .flatMap(({ values }) => [...Map.groupBy(everyone, (person) => values[person]).values()]);
  return [everyone, ...groups, ...levels.filter((people) => people.length >= FEWEST_PER_GROUP)];
}

/**
 * The largest conditioning set that every person's scan can bear. A band-pass filter leaves far fewer
 * dimensions than frames, so it is also held to half of a typical scan's independent frames.
 */
function scanCap({ fewestFrames, independentFrames }: Scans): number {
  const byLength = Number.isFinite(fewestFrames) ? neighbourhoodCap(fewestFrames) : LARGEST_SET;
  return Math.min(byLength, Math.floor(median(independentFrames) / 2), LARGEST_SET);
}

export function planConditioning(scans: Scans, roster: Roster): Conditioning {
  const regionCount = roster.names.regions.length;
  const groups = meanMatrices(scans, roster);
  for (const people of regionCount < FEWEST_REGIONS ? batchesOf(roster) : []) {
    const batch = meanMatrix(scans, people);
    refuseGlobalSignal(pooledPrecision(batch, regionCount).precision, batch.size);
  }
  const size = sum(groups.map((group) => group.size));
  const correlation = new Float64Array(groups[0].correlation.length);
  for (const group of groups) addScaled(correlation, group.size / size, group.correlation);
  const { square, precision } = pooledPrecision({ correlation, size }, regionCount);
  const signal = findGlobalSignal(precision, size);
  const cap = Math.min(scanCap(scans), signal?.largestSet ?? regionCount);
  const neighbourhoods = selectNeighbourhoods(groups, regionCount, cap, cap);
  if (signal) removeGlobalSignalTerm(precision, square, signal.weights, neighbourhoods);
  return { neighbourhoods, precision };
}
