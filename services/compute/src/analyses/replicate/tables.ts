import type { Atlas } from "@commissure/graph-db/model";
import { effectRows, tableParts } from "../../models/effect-table.ts";
import { strongestOutcomes } from "../../models/findings.ts";
import { type Layout, outcomeNamer } from "../../models/layout.ts";
import { recordTable } from "../../results/record-table.ts";
import type { Table } from "../../results/table.ts";
import type { Estimates, PooledMap, ReplicatedEffect } from "./result.ts";

/** forest.tsv holds every summary and region, and this many edges. GraphQL gives the forest of any. */
const FOREST_EDGES = 100;

export interface ForestRow extends Pick<Estimates, "study" | "site" | "original"> {
  estimate: number;
  se: number;
  low: number;
  high: number;
  n: number;
  /** Its share of the pooled estimate. */
  weight: number;
}

/** The rows of one outcome's forest plot. */
export function forestRows({ parts, pooled }: ReplicatedEffect, outcome: number): ForestRow[] {
  return parts
    .filter(({ se }) => se[outcome] > 0)
    .map(({ study, site, original, ...maps }) => {
      const [estimate, se, margin, n] = [maps.estimate, maps.se, maps.margin, maps.n].map(
        (values) => values[outcome],
      );
      const weight = pooled.se[outcome] ** 2 / (se * se + pooled.tau[outcome] ** 2);
      return {
        study,
        site,
        original,
        estimate,
        se,
        low: estimate - margin,
        high: estimate + margin,
        n,
        weight: Number.isNaN(weight) ? 1 : weight,
      };
    });
}

function forestTable(layout: Layout, atlas: Atlas, effects: ReplicatedEffect[]): Table {
  const nameOf = outcomeNamer(layout, atlas);
  const rows = effects.flatMap((effect) => {
    const { estimate, se, margin, n, name } = effect.pooled;
    const mapped = strongestOutcomes(effect.pooled, layout.mapLength).slice(
      0,
      layout.map === "pairs" ? FOREST_EDGES : undefined,
    );
    return [...layout.summaries.map((_, at) => layout.mapLength + at), ...mapped].flatMap((at) => {
      const summary = {
        role: "pooled",
        study: null,
        site: null,
        estimate: estimate[at],
        se: se[at],
        low: estimate[at] - margin[at],
        high: estimate[at] + margin[at],
        n: n[at],
        weight: 1,
      };
      const own = forestRows(effect, at).map((row) => ({
        ...row,
        role: row.original ? "original" : "replication",
      }));
      return [...own, summary].map((row) => ({ ...row, effect: name, outcome: nameOf(at) }));
    });
  });
  return recordTable(
    "forest",
    "Each site's or study's estimate, followed by their random-effects summary.",
    rows,
    [
      ["outcome", "What was modelled.", (row) => row.outcome],
      ["role", "original, replication or pooled.", (row) => row.role],
      ["study", "The study or cohort.", (row) => row.study],
      ["site", "Empty for a whole study.", (row) => row.site],
      ["estimate", `The effect, in ${effects[0].pooled.unit}.`, (row) => row.estimate],
      ["se", "Its standard error.", (row) => row.se],
      ["low", "The lower end of its 95% interval.", (row) => row.low],
      ["high", "The upper end of its 95% interval.", (row) => row.high],
      ["n", "Visits.", (row) => row.n],
      ["weight", "Its share of the pooled estimate.", (row) => row.weight],
      ["effect", "The effect that was tested.", (row) => row.effect],
    ],
  );
}

export function replicationTables(layout: Layout, atlas: Atlas, effects: ReplicatedEffect[]): Table[] {
  const maps = effects.map(({ pooled }) => pooled);
  const of = (map: PooledMap): ReplicatedEffect => effects[maps.indexOf(map)];
  const pooledTables = tableParts(layout).map(({ part, name }) => {
    const { labels, standard, column, effectName } = effectRows(layout, atlas, maps, part);
    return {
      name,
      description: "The random-effects summary over the original and its replications.",
      columns: [
        ...labels,
        ...standard,
        column(
          "confirmed_by",
          "How many new studies confirmed the original's finding.",
          (map) => of(map).confirmations,
        ),
        column("pooled", "How many estimates were pooled.", (map) => map.count),
        column("tau", "The standard deviation of the true effects.", (map) => map.tau),
        column("i2", "The share of the estimates' spread that chance does not explain.", (map) => map.i2),
        column(
          "heterogeneity_p",
          "Cochran's test that the true effects are equal.",
          (map) => map.heterogeneityP,
        ),

        ...effects[0].studies.map(({ study }, at) =>
          column(`estimate: ${study}`, "The study's own estimate.", (map) => of(map).studies[at].estimate),
        ),
        effectName,
      ],
    };
  });
  return [
    ...pooledTables,
    forestTable(layout, atlas, effects),
    recordTable(
      "agreement",
      "Each new study beside the original.",
      effects.flatMap(({ agreement }) => agreement),
      [
        ["study", "The new study or cohort.", (row) => row.study],
        [
          "correlation",
          "Of the two maps: Pearson's for edges, Spearman's for regions.",
          (row) => row.correlation,
        ],
        ["p", "One-sided, that the maps are unrelated.", (row) => row.p],
        ["findings", "The original's findings that the study could test.", (row) => row.findings],
        ["same_sign", "How many of those had the same sign.", (row) => row.sameSign],
        ["replicated", "How many it confirmed.", (row) => row.replicated],
        ["effect", "The effect that was tested.", (row) => row.effect],
      ],
    ),
  ];
}
