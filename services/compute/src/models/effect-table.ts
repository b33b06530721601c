import type { Atlas } from "@commissure/graph-db/model";
import { concatenate } from "@commissure/science/statistics/descriptive";
import { type Column, flagColumn, regionColumn } from "../results/table.ts";
import type { EffectMap } from "./findings.ts";
import { type Layout, mapEnds } from "./layout.ts";

export type Part = "map" | "summaries";

/** The parts that a layout has, each with the name of its table. */
export function tableParts({ map, summaries }: Layout): { part: Part; name: string }[] {
  return [
    ...(map ? [{ part: "map" as const, name: map === "pairs" ? "edges" : "regions" }] : []),
    ...(summaries.length > 0 ? [{ part: "summaries" as const, name: "effects" }] : []),
  ];
}

/** Builds the columns of a table with a row for each effect on each outcome of one part of the layout. */
export function effectRows<Map extends EffectMap>(
  layout: Layout,
  atlas: Atlas,
  effects: Map[],
  part: Part,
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
