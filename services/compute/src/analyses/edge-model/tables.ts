import type { Atlas } from "@commissure/graph-db/model";
import { effectRows } from "../../models/effect-table.ts";
import type { Findings } from "../../models/findings.ts";
import { recordTable } from "../../results/record-table.ts";
import type { Table } from "../../results/table.ts";
import { blockCounts, componentNumbers, componentRegions, effectSizes } from "./details.ts";
import type { EdgeEffect } from "./inference.ts";
import type { InferenceSettings } from "./parameters.ts";

export function edgeTables(
  findings: Findings<EdgeEffect>,
  atlas: Atlas,
  { alpha }: InferenceSettings,
): Table[] {
  const [edges, blocks] = (["map", "summaries"] as const).map((part) => {
    const rows = effectRows(findings, atlas, findings.effects, part);
    const bound = (effect: EdgeEffect, side: number): Float64Array => {
      const { size, margin } = effectSizes(effect);
      return size.map((value, at) => value + side * margin[at]);
    };
    const columns = [
      ...rows.labels,
      ...rows.standard,
      rows.column("df", "The test's degrees of freedom.", (effect) => effect.df),
      rows.column(
        "size",
        "The estimate in residual standard deviations; for two groups, Cohen's d.",
        (effect) => bound(effect, 0),
      ),
      rows.column("size_low", "The lower end of its 95% interval.", (effect) => bound(effect, -1)),
      rows.column("size_high", "The upper end of its 95% interval.", (effect) => bound(effect, 1)),
    ];
    return { ...rows, columns };
  });
  const components = findings.effects.flatMap((effect) =>
    effect.components.map((component, at) => ({ ...component, number: at + 1, effect: effect.name })),
  );
  const regionsOf = componentRegions(atlas);
  return [
    {
      name: "edges",
      description: "The effect on every pair of regions.",
      columns: [
        ...edges.columns,
        edges.column("p_fwe", "Family-wise, by max-statistic permutation.", (effect) => effect.familyWiseP),
        edges.column("component", "Its row in components.tsv.", componentNumbers),
        edges.effectName,
      ],
    },
    {
      name: "blocks",
      description: "The effect on the mean of all edges, and of each pair of networks.",
      columns: [
        ...blocks.columns,
        blocks.column("positive_edges", "Its significant edges with a positive effect.", (effect) =>
          blockCounts(effect, atlas, 1),
        ),
        blocks.column("negative_edges", "Its significant edges with a negative effect.", (effect) =>
          blockCounts(effect, atlas, -1),
        ),
        blocks.effectName,
      ],
    },
    recordTable(
      "components",
      "The network-based statistic: connected edges of one sign. It supports a component as a whole.",
      components,
      [
        ["component", "From the largest down.", ({ number }) => number],
        ["sign", "positive or negative.", ({ sign }) => (sign > 0 ? "positive" : "negative")],
        ["edges", "How many edges it has.", ({ pairs }) => pairs.length],
        ["regions", "How many regions it joins.", ({ pairs }) => regionsOf(pairs).length],
        ["p", "Family-wise over both signs.", ({ p }) => p],
        ["significant", "Whether p is within alpha.", ({ p }) => p <= alpha],
        ["effect", "The effect that was tested.", ({ effect }) => effect],
      ],
    ),
  ];
}
