import type { Atlas } from "@commissure/graph-db/model";
import { pick } from "@commissure/science/statistics/descriptive";
import { groupRows, numberLabels } from "@commissure/science/statistics/design";
import { rangeOf } from "@commissure/science/statistics/overlap";
import type { ChangeSources } from "@commissure/science/trajectories/change-sources";
import { visitColumn } from "../../data/columns.ts";
import { effectRows, tableParts } from "../../models/effect-table.ts";
import type { Layout } from "../../models/layout.ts";
import { recordTable } from "../../results/record-table.ts";
import { type Table, visitTable } from "../../results/table.ts";
import type { CurveDesign } from "./design.ts";
import type { AgeMap, OutcomeCurves } from "./result.ts";

export function effectTables(layout: Layout, atlas: Atlas, map: AgeMap, split: boolean): Table[] {
  return tableParts(layout).map(({ part, name }) => {
    const { labels, standard, column } = effectRows(layout, atlas, [map], part);
    const differences = [
      column(
        "shape_p",
        "That the groups' curves are parallel, on the ages that they share.",
        () => map.shapeP,
      ),
      column("shape_q", "The same, adjusted for false discoveries.", () => map.shapeQ),
      column(
        "height_p",
        "That they have the same height. Empty where a group has its sites to itself.",
        () => map.heightP,
      ),
      column("height_q", "The same, adjusted for false discoveries.", () => map.heightQ),
    ];
    return {
      name,
      description:
        "The effect of age: the estimate is the average change per year, and p tests change of any shape.",
      columns: [
        ...labels,
        ...standard,
        column(
          "partial_r2",
          "The share of the variance left by the covariates that age explains.",
          () => map.partialR2,
        ),
        column("curvature_p", "That the change is not a straight line.", () => map.curvatureP),
        ...(split ? differences : []),
      ],
    };
  });
}

export function curveTables(outcomes: OutcomeCurves[]): Table[] {
  const curves = outcomes.flatMap(({ name, curves: own }) => own.map((curve) => ({ name, ...curve })));
  const steps = curves.flatMap((curve) => curve.age.map((age, at) => ({ curve, age, at })));
  const returning = outcomes.flatMap(({ name, sources }) => (sources ? [{ name, ...sources }] : []));
  const band = "simultaneous 95% band.";
  const slope = (
    source: "within" | "between",
    what: string,
  ): [string, string, (row: ChangeSources) => number][] => [
    [source, `${what}, per year.`, (row) => row[source].estimate],
    [`${source}_se`, "Its standard error.", (row) => row[source].se],
    [`${source}_p`, "Two-sided and uncorrected.", (row) => row[source].p],
  ];
  return [
    recordTable("curves", "Each curve, for visits with average covariates.", steps, [
      ["outcome", "What was modelled.", ({ curve }) => curve.name],
      ["group", "The group, where curves are split.", ({ curve }) => curve.group],
      ["age", "Years.", ({ age }) => age],
      ["value", "The curve.", ({ curve, at }) => curve.level.value[at]],
      ["low", `The lower end of its ${band}`, ({ curve, at }) => curve.level.low[at]],
      ["high", `The upper end of its ${band}`, ({ curve, at }) => curve.level.high[at]],
      ["rate", "Its change per year.", ({ curve, at }) => curve.rate.value[at]],
      ["rate_low", `The lower end of the rate's ${band}`, ({ curve, at }) => curve.rate.low[at]],
      ["rate_high", `The upper end of the rate's ${band}`, ({ curve, at }) => curve.rate.high[at]],
    ]),
    recordTable(
      "change",
      "Change within people who came back, beside differences between people.",
      returning,
      [
        ["outcome", "What was modelled.", ({ name }) => name],
        ...slope("within", "How a person changes"),
        ...slope("between", "How older people differ"),
        ["difference_p", "That the two are equal.", ({ differenceP }) => differenceP],
      ],
    ),
  ];
}

export function sampleTables(
  { frame, sample, site, split }: CurveDesign,
  outcomes: OutcomeCurves[],
  points: Float32Array[],
): Table[] {
  const { visits, studies } = frame;
  const places = site ? groupRows(site.values) : [[...visits.keys()]];
  return [
    visitTable("points", "Each visit's values, less the effects of the covariates.", visits, [
      {
        name: "study",
        description: "The study's name.",
        values: visitColumn(visits, studies, "study").values,
      },
      { name: "age", description: "Years.", values: sample.age },
      {
        name: "group",
        description: "The group, where curves are split.",
        values: visits.map((_, row) => split?.values[row] ?? null),
      },
      ...outcomes.map(({ name }, at) => ({ name, description: "The adjusted value.", values: points[at] })),
    ]),
    recordTable("ages", "The ages that each site covers.", places, [
      ["site", "Empty where sites were not modelled.", ([row]) => site?.values[row] ?? null],
      ["visits", "How many were used.", (rows) => rows.length],
      ["youngest", "Whole years, rounded down.", (rows) => Math.floor(rangeOf(pick(sample.age, rows))[0])],
      ["oldest", "Whole years, rounded down.", (rows) => Math.floor(rangeOf(pick(sample.age, rows))[1])],
    ]),
  ];
}

/** One outcome's entries in the table `points`, which withdrawal keeps up to date. */
export function pointsOf(
  { columns, visitIds = [] }: Table,
  outcome: string,
  groups: (string | null)[],
): Record<"age" | "value" | "person" | "group", ArrayLike<number>> & { visitIds: string[] } {
  const [participant, , study, age, group, ...outcomes] = columns;
  return {
    visitIds,
    age: age.values as Float64Array,
    value: outcomes.find(({ name }) => name === outcome)?.values as Float32Array,
    person: numberLabels(
      visitIds.map((_, row) => JSON.stringify([study.values[row], participant.values[row]])),
    ),
    group: visitIds.map((_, row) => groups.indexOf(group.values[row] as string | null)),
  };
}
