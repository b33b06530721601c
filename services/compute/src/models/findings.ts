import type { Atlas, Attributes, Layer, NetworkDraft, Region, Visit } from "@commissure/graph-db/model";
import { pairCount, pairEnds, pairIndex } from "@commissure/science/connectome/triangle";
import { benjaminiHochberg } from "@commissure/science/statistics/multiple-testing";
import type { z } from "zod";
import type { Analysis, AnalysisContext, AnalysisResult } from "../analyses/analysis.ts";
import { RequestError } from "../errors.ts";
import { type Column, flagColumn, regionColumn } from "../results/table.ts";
import { joinedName } from "./outcomes.ts";

/** Outcomes are a map, of every pair or every region, followed by named summaries. */
export interface Layout {
  atlasId: string;
  modality: Layer;
  map: "pairs" | "regions" | null;
  mapLength: number;
  summaries: string[];
}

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
  /** Runs it for a replication of `earlier`: with what the new data allow, and only as far as the estimates. */
  rerun(context: AnalysisContext, parameters: z.output<Schema>, earlier: Findings): Promise<AnalysisResult>;
}

export function layoutOf(atlas: Atlas, modality: Layer, map: Layout["map"], summaries: string[]): Layout {
  const size = atlas.regions.length;
  return {
    atlasId: atlas.id,
    modality,
    map,
    mapLength: map ? { pairs: pairCount(size), regions: size }[map] : 0,
    summaries,
  };
}

/** The two regions of each entry of the map; a region's are both itself. */
function mapEnds({ map, mapLength }: Layout, { regions }: Atlas): { source: Int32Array; target: Int32Array } {
  const own = new Int32Array(mapLength).map((_, region) => region);
  return map === "pairs" ? pairEnds(regions.length) : { source: own, target: own };
}

export function pairPosition({ regions }: Atlas, source: Region, target: Region): number {
  if (source.index === target.index) throw new RequestError("An edge joins two different regions.");
  return pairIndex(regions.length, source.index, target.index);
}

export function outcomeNamer(layout: Layout, atlas: Atlas): (outcome: number) => string {
  const { source, target } = mapEnds(layout, atlas);
  return (outcome) => {
    if (outcome >= layout.mapLength) return layout.summaries[outcome - layout.mapLength];
    const [first, second] = [source[outcome], target[outcome]].map((region) => atlas.regions[region].label);
    return layout.map === "pairs" ? joinedName(first, second) : first;
  };
}

export function concatenate(parts: ArrayLike<number>[]): Float64Array {
  const whole = new Float64Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

export const FDR_CITATION =
  "Benjamini Y, Hochberg Y (1995). Controlling the false discovery rate. Journal of the Royal Statistical Society B 57:289-300.";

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

/** Builds the columns of a table with a row for each effect on each outcome of one part of the layout. */
export function effectRows<Map extends EffectMap>(
  layout: Layout,
  atlas: Atlas,
  effects: Map[],
  part: "map" | "summaries",
): {
  labels: Column[];
  column(name: string, description: string, values: (effect: Map) => Float64Array | Uint8Array): Column;
  standard: Column[];
  effectName: Column;
} {
  const [first, end] =
    part === "map" ? [0, layout.mapLength] : [layout.mapLength, layout.mapLength + layout.summaries.length];
  const column = (
    name: string,
    description: string,
    values: (effect: Map) => Float64Array | Uint8Array,
  ): Column => ({
    name,
    description,
    values: concatenate(effects.map((effect) => values(effect).subarray(first, end))),
  });
  const { source, target } = mapEnds(layout, atlas);
  const regions = (name: string, indices: Int32Array): Column =>
    regionColumn(name, atlas.regions, concatenate(effects.map(() => indices)));
  const mapLabels =
    layout.map === "pairs"
      ? [regions("source", source), regions("target", target)]
      : [regions("region", source)];
  const names = {
    name: "outcome",
    description: "What was modelled.",
    values: effects.flatMap(() => layout.summaries),
  };
  const flags = Uint8Array.from(column("", "", (effect) => effect.significant).values as Float64Array);
  return {
    labels: part === "map" ? mapLabels : [names],
    column,
    standard: [
      column(
        "estimate",
        `The effect, in ${effects[0]?.unit ?? "the outcome's unit"}.`,
        (effect) => effect.estimate,
      ),
      column("p", "Two-sided and uncorrected. Empty where nothing was tested.", (effect) => effect.p),
      flagColumn("significant", "Whether it is a finding after correction.", flags),
      column("q", "The p-value adjusted for false discoveries.", (effect) => effect.q),
      column("se", "The estimate's standard error.", (effect) => effect.se),
      column("low", "The lower end of its 95% interval.", ({ estimate, margin }) =>
        estimate.map((value, at) => value - margin[at]),
      ),
      column("high", "The upper end of its 95% interval.", ({ estimate, margin }) =>
        estimate.map((value, at) => value + margin[at]),
      ),
      column("n", "The visits that have this outcome.", (effect) => effect.n),
    ],
    effectName: {
      ...column("effect", "The effect that was tested.", (effect) =>
        effect.n.map(() => effects.indexOf(effect)),
      ),
      levels: effects.map((effect) => effect.name),
    },
  };
}

/** What lets the query across results count a network as one study's evidence. */
export function studyAttribute(visits: Visit[]): Attributes {
  return visits.every((visit) => visit.studyId === visits[0].studyId) ? { studyId: visits[0].studyId } : {};
}

/** The significant entries of the map as `EFFECT` edges. A region's effect is an edge from its node to itself. */
export function effectNetwork(
  layout: Layout,
  atlas: Atlas,
  effect: EffectMap,
  {
    rule,
    attributes,
    more = {},
  }: { rule: string; attributes: Attributes; more?: Record<string, Float64Array> },
): NetworkDraft {
  const found = significantOutcomes(effect, layout.mapLength);
  const pick = (values: ArrayLike<number>): number[] => found.map((outcome) => values[outcome]);
  const { source, target } = mapEnds(layout, atlas);
  const properties = Object.entries({ se: effect.se, p: effect.p, q: effect.q, n: effect.n, ...more });
  return {
    name: effect.name,
    kind: layout.map === "pairs" ? "effect" : "regional-effect",
    rule,
    weightMeaning: `The estimated effect, in ${effect.unit}.`,
    atlasId: atlas.id,
    attributes: { term: effect.name, modality: layout.modality, ...attributes },
    edges: [
      {
        type: "EFFECT",
        layer: layout.modality,
        source: pick(source),
        target: pick(target),
        weight: pick(effect.estimate),
        attributes: Object.fromEntries(properties.map(([name, values]) => [name, pick(values)])),
      },
    ],
  };
}
