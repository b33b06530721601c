import type { Atlas } from "@commissure/graph-db/model";
import { type Pooled, poolEstimates } from "@commissure/science/replication/meta-analysis";
import { pearson, sum } from "@commissure/science/statistics/descriptive";
import { tTail } from "@commissure/science/statistics/distributions";
import { benjaminiHochberg } from "@commissure/science/statistics/multiple-testing";
import { adjustByFamily, type EffectMap, flagsWhere, significantOutcomes } from "../../models/findings.ts";
import type { Layout } from "../../models/layout.ts";
import type { EdgeEffect } from "../edge-model/inference.ts";
import type { Parameters } from "./parameters.ts";
import type { Agreement, Estimates, PooledMap } from "./result.ts";
import { regionalAgreement } from "./space.ts";

export function poolMaps(
  layout: Layout,
  { name, unit }: EffectMap,
  parts: Estimates[],
  alpha: number,
): PooledMap {
  const outcomes = Array.from(parts[0].estimate.keys(), (at) =>
    poolEstimates(parts.map(({ estimate, se }) => ({ estimate: estimate[at], se: se[at] }))),
  );
  const field = (read: (pooled: Pooled) => number): Float64Array =>
    Float64Array.from(outcomes, (pooled) => (pooled ? read(pooled) : Number.NaN));
  const p = field((pooled) => pooled.p);
  const [q] = adjustByFamily(layout, [p]);
  return {
    name,
    unit,
    estimate: field(({ estimate }) => estimate),
    se: field(({ se }) => se),
    margin: field(({ margin }) => margin),
    p,
    q,
    significant: flagsWhere(q, (value) => value <= alpha),
    n: p.map((_, at) => sum(parts.map(({ n, se }) => (se[at] > 0 ? n[at] : 0)))),
    df: field(({ count }) => count - 1),
    count: field(({ count }) => count),
    tau: field(({ tau }) => tau),
    i2: field(({ i2 }) => i2),
    heterogeneityP: field(({ heterogeneityP }) => heterogeneityP),
    predictionMargin: field(({ predictionMargin }) => predictionMargin),
  };
}

/** The original's findings that a new study confirms: one-sided in the same direction, with FDR over those alone. */
export function confirmedOutcomes(
  layout: Layout,
  original: EffectMap,
  again: EffectMap,
  alpha: number,
): { tested: number[]; confirmed: number[] } {
  // A curve with no net change has no direction to confirm.
  const directed = (at: number): boolean => Math.abs(original.estimate[at]) > original.margin[at];
  const tested = significantOutcomes(original, layout.mapLength || undefined).filter(
    (at) => directed(at) && again.se[at] > 0,
  );
  const q = benjaminiHochberg(
    tested.map((at) =>
      tTail((Math.sign(original.estimate[at]) * again.estimate[at]) / again.se[at], again.df[at]),
    ),
  );
  return { tested, confirmed: tested.filter((_, at) => q[at] <= alpha) };
}

export function agreementOf(
  layout: Layout,
  atlas: Atlas,
  original: EffectMap,
  again: EffectMap,
  { alpha, seed }: Parameters,
): Omit<Agreement, "study"> {
  const { tested, confirmed } = confirmedOutcomes(layout, original, again, alpha);
  const counts = {
    effect: original.name,
    findings: tested.length,
    sameSign: tested.filter((at) => original.estimate[at] * again.estimate[at] > 0).length,
    replicated: confirmed.length,
  };
  const [a, b] = [original, again].map(({ estimate }) => estimate.subarray(0, layout.mapLength));
  if (layout.map === "regions") return { ...counts, ...regionalAgreement(atlas, a, b, seed) };
  const both = (_: number, at: number): boolean => !Number.isNaN(a[at] + b[at]);
  const { pattern } = again as Partial<EdgeEffect>;
  const oneSided = pattern && (pattern.estimate > 0 ? pattern.p / 2 : 1 - pattern.p / 2);
  return { ...counts, correlation: pearson(a.filter(both), b.filter(both)), p: oneSided ?? Number.NaN };
}
