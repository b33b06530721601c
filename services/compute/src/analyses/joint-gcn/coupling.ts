import type { Atlas, Region } from "@commissure/graph-db/model";
import type { Point } from "@commissure/science/connectome/distance";
import { orientGradient, principalGradient } from "@commissure/science/joint-gcn/maps/gradient";
import {
  acrossMaps,
  FAMILY_WISE_RATE,
  meanAgreement,
  testAgainstNulls,
} from "@commissure/science/joint-gcn/maps/null";
import {
  bilateralMean,
  partnersByLabel,
  partnersByPosition,
} from "@commissure/science/joint-gcn/maps/partners";
import type { CouplingMap } from "@commissure/science/joint-gcn/model";
import { spearman } from "@commissure/science/statistics/descriptive";
import type { Task } from "../../jobs/task.ts";
import { regionalAgreement } from "../replicate/space.ts";
import type { FitResult } from "./fit-task.ts";
import type { CouplingReport, MapName, Relation } from "./report.ts";
import type { Trained } from "./training.ts";

export interface CouplingInputs extends Record<"folds" | "nulls" | "halves", CouplingMap[]> {
  atlas: Atlas;
  tested: MapName;
  whole: CouplingMap;
  /** The mean over visits of FC as Fisher z, and of descriptive coupling. */
  meanFc: Float32Array;
  descriptive: Float64Array;
  earlier: Pick<CouplingReport, MapName> | null;
  seed: number;
}

export function mapsOf({
  byModel,
  whole,
  nulls,
  halves,
}: Trained): Pick<CouplingInputs, "whole" | "folds" | "nulls" | "halves"> {
  const mapOf = ({ coupling }: FitResult): CouplingMap => {
    const { weight, beta } = coupling as CouplingMap;
    return { weight, beta };
  };
  return {
    whole: mapOf(whole),
    folds: (byModel.get("joint-gcn") as FitResult[]).map(mapOf),
    nulls: nulls.map(mapOf),
    halves: halves.map(mapOf),
  };
}

function pointsOf(regions: Region[]): Point[] | null {
  return regions.every(({ x, y, z }) => x !== null && y !== null && z !== null) ? (regions as Point[]) : null;
}

function relate(
  atlas: Atlas,
  a: Float64Array,
  b: Float64Array,
  seed: number,
): Pick<Relation, "correlation" | "p"> {
  const known = (map: Float64Array): Float64Array =>
    map.filter((_, region) => Number.isFinite(a[region] + b[region]));
  const sign = spearman(known(a), known(b)) < 0 ? -1 : 1;
  // The null is symmetric, so twice the tail on the observed side is the two-sided p.
  const { correlation, p } = regionalAgreement(
    atlas,
    a,
    b.map((value) => sign * value),
    seed,
  );
  return { correlation: sign * correlation, p: Math.min(1, 2 * p) };
}

export const couplingTask: Task<null, CouplingInputs, CouplingReport> = {
  name: "joint-gcn/coupling",
  run(_, { atlas, tested, whole, folds, nulls, halves, meanFc, descriptive, earlier, seed }): CouplingReport {
    const { regions } = atlas;
    const spread = (name: MapName): ReturnType<typeof acrossMaps> =>
      acrossMaps(folds.map((map) => map[name]));
    // The null fits train on all visits, so the fit on all visits is the one that they can be compared with.
    const maps = { weight: spread("weight").mean, beta: whole.beta };
    const statisticOf = (map: CouplingMap): Float64Array =>
      tested === "beta" ? map.beta : map.weight.map((c) => Math.abs(c - 0.5));
    const { p, maxima, threshold } = testAgainstNulls(statisticOf(whole), nulls.map(statisticOf));
    const points = pointsOf(regions);
    const partner = points ? partnersByPosition(points) : partnersByLabel(regions.map(({ label }) => label));
    const { gradient, oriented } = orientGradient(
      principalGradient(meanFc.map(Math.tanh), regions.length),
      regions.map(({ network }) => network),
    );
    const relations = [...new Set<MapName>([tested, "weight"])].flatMap((map) => {
      const references = { descriptive, gradient, ...(earlier && { "earlier-run": earlier[map] }) };
      return Object.entries(references).map(
        ([reference, other]) => ({ map, reference, ...relate(atlas, maps[map], other, seed) }) as Relation,
      );
    });
    const between = (first: number): number =>
      halves.length > 0 ? spearman(halves[first][tested], halves[first + 1][tested]) : Number.NaN;
    return {
      ...maps,
      tested,
      weightSd: spread("weight").sd,
      sd: spread(tested).sd,
      statistic: statisticOf(whole),
      p,
      significant: Uint8Array.from(p, (value) => Number(value <= FAMILY_WISE_RATE)),
      nullMaxima: maxima,
      threshold,
      partner,
      bilateralWeight: bilateralMean(maps.weight, partner),
      bilateralBeta: bilateralMean(maps.beta, partner),
      descriptive,
      gradient,
      gradientOriented: oriented,
      agreement: {
        folds: meanAgreement(folds.map((map) => map[tested])),
        halves: between(0),
        shuffledHalves: between(2),
      },
      relations: relations.filter(({ correlation }) => !Number.isNaN(correlation)),
    };
  },
};
