import { concatenate } from "@commissure/science/statistics/descriptive";
import { benjaminiHochberg } from "@commissure/science/statistics/multiple-testing";
import type { z } from "zod";
import type { Analysis, AnalysisContext, AnalysisResult } from "../analyses/analysis.ts";
import type { Layout } from "./layout.ts";

/** One effect on every outcome of a layout. NaN is untested, and `margin` is half the 95% interval. */
export interface EffectMap
  extends Record<"estimate" | "se" | "margin" | "p" | "q" | "n" | "df", Float64Array> {
  /** Such as `age` or `sex (male − female)`. */
  name: string;
  /** Of the estimate, such as "Fisher z per year". */
  unit: string;
  significant: Uint8Array;
}

/** The artifact `findings`: the form in which any model's results can be replicated. */
export interface Findings<Map extends EffectMap = EffectMap> extends Layout {
  /** Estimates can be pooled only where this agrees. */
  scale: string;
  effects: Map[];
}

/** An analysis whose artifact `findings` can be pooled across studies. */
export interface Model<Schema extends z.ZodObject = z.ZodObject> extends Analysis<Schema> {
  /** Set where it contrasts its samples, so that a replication needs a counterpart of each. */
  contrastsSamples?: boolean;
  /** Runs it for a replication of `earlier`: with what the new data allow, and only as far as the estimates. */
  rerun(context: AnalysisContext, parameters: z.output<Schema>, earlier: Findings): Promise<AnalysisResult>;
}

export const FDR_CITATION =
  "Benjamini Y, Hochberg Y (1995). Controlling the false discovery rate: a practical and powerful approach to multiple testing. Journal of the Royal Statistical Society B 57:289-300.";

/** FDR in two families, the map and the summaries, each over all the effects together. */
export function adjustByFamily({ mapLength }: Layout, pValues: Float64Array[]): Float64Array[] {
  const [map, summaries] = [[0, mapLength], [mapLength]].map((bounds) =>
    benjaminiHochberg(concatenate(pValues.map((p) => p.subarray(...bounds)))),
  );
  const part = (family: Float64Array, at: number): Float64Array => {
    const length = family.length / pValues.length;
    return family.subarray(at * length, (at + 1) * length);
  };
  return pValues.map((_, at) => concatenate([part(map, at), part(summaries, at)]));
}

export function flagsWhere(values: Float64Array, holds: (value: number, at: number) => boolean): Uint8Array {
  return Uint8Array.from(values, (value, at) => Number(holds(value, at)));
}

export function significantOutcomes({ significant }: EffectMap, end = significant.length): number[] {
  return [...significant.subarray(0, end).keys()].filter((outcome) => significant[outcome]);
}

/** The tested outcomes before `end`, strongest evidence first. */
export function strongestOutcomes({ p, estimate, se }: EffectMap, end = p.length): number[] {
  const size = (at: number): number => Math.abs(estimate[at] / se[at]);
  return [...p.subarray(0, end).keys()]
    .filter((at) => !Number.isNaN(p[at]))
    .sort((a, b) => p[a] - p[b] || size(b) - size(a));
}
