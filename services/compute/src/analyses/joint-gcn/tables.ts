import type { Region, Visit } from "@commissure/graph-db/model";
import { firstIntegers } from "@commissure/science/prediction/problem";
import { visitColumn } from "../../data/columns.ts";
import type { Frame } from "../../models/frame.ts";
import { recordTable } from "../../results/record-table.ts";
import { type Column, flagColumn, regionColumn, type Table, visitTable } from "../../results/table.ts";
import type { FitResult } from "./fit-task.ts";
import type { ModelName } from "./models.ts";
import { type CouplingReport, PERSONAL_TABLE, PREDICTIONS_TABLE, type Report } from "./report.ts";
import type { Target } from "./target.ts";
import type { Fold } from "./validation.ts";

export function summaryTables({ models, coupling }: Report, regions: Region[]): Table[] {
  const scores = models.flatMap(({ name, scores }) => scores.map((score) => ({ name, ...score })));
  const tests = models.flatMap(({ name, comparisons }) =>
    comparisons.map((comparison) => ({ name, ...comparison })),
  );
  const bands = models.flatMap(({ name, ageBands }) => ageBands.map((band) => ({ name, ...band })));
  const model: [string, string, (row: { name: string }) => string] = [
    "model",
    "The model.",
    ({ name }) => name,
  ];
  return [
    recordTable("scores", "Each model's scores on held-out visits.", scores, [
      model,
      [
        "metric",
        "mae (in the target's unit), r, r2, auc, accuracy or balanced_accuracy.",
        (row) => row.metric,
      ],
      ["mean", "The mean over each repeat's folds, and then over repeats.", (row) => row.mean],
      ["sd", "The deviation between repeats; empty for one. It is no standard error.", (row) => row.sd],
      ["fold_sd", "The deviation between folds.", (row) => row.foldSd],
    ]),
    recordTable("tests", "Joint-GCN against each other model, on the same folds.", tests, [
      model,
      ["metric", "What is compared.", (row) => row.metric],
      ["test", "corrected-resampled, jackknife or mcnemar.", (row) => row.test],
      ["difference", "Joint-GCN's score less this model's.", (row) => row.difference],
      ["statistic", "t, or for McNemar's test Joint-GCN's wins less its losses.", (row) => row.statistic],
      ["p", "Two-sided, and not adjusted for the number of models.", (row) => row.p],
    ]),
    recordTable("age-bands", "Each model's held-out error by age.", bands, [
      model,
      ["from", "The band's lower edge in years, included.", (row) => row.from],
      ["to", "Its upper edge, included only in the last band.", (row) => row.to],
      ["visits", "The visits in the band.", (row) => row.visits],
      ["error", "The mean absolute error, or the share misclassified.", (row) => row.error],
      ["bias", "The mean of predicted less observed.", (row) => row.bias],
    ]),
    couplingTable(coupling, regions),
    recordTable("map-relations", "The learned maps against other regional maps.", coupling.relations, [
      ["map", "weight or beta.", (row) => row.map],
      ["reference", "descriptive (coupling), gradient, or earlier-run.", (row) => row.reference],
      ["correlation", "Spearman's correlation over regions.", (row) => row.correlation],
      ["p", "Two-sided, by Moran spectral randomisation; empty without coordinates.", (row) => row.p],
    ]),
  ];
}

function couplingTable(coupling: CouplingReport, regions: Region[]): Table {
  const { tested, partner } = coupling;
  const column = (name: string, description: string, values: Column["values"]): Column => ({
    name,
    description,
    values,
  });
  return {
    name: "coupling",
    description: "Each region's learned coupling.",
    columns: [
      regionColumn("region", regions, firstIntegers(regions.length)),
      column("weight", "The mean c over folds and repeats, from 0 to 1.", coupling.weight),
      column(
        "beta",
        "|β| in the fit on all visits: logits of c per deviation of descriptive coupling.",
        coupling.beta,
      ),
      column("sd", `The deviation of ${tested} between folds and repeats.`, coupling.sd),
      column("p", "Family-wise: the statistic against the largest of each shuffled-label fit.", coupling.p),
      flagColumn("significant", "Whether p is at most 0.05.", coupling.significant),
      column(
        "statistic",
        `${tested === "beta" ? "|β|" : "|c − 0.5|"} in the fit on all visits.`,
        coupling.statistic,
      ),
      column("weight_sd", "The deviation of weight between folds and repeats.", coupling.weightSd),
      column(
        "partner",
        "The matching region of the other hemisphere.",
        Array.from(partner, (other) => regions[other]?.label ?? null),
      ),
      column("bilateral_weight", "The mean weight of the region and its partner.", coupling.bilateralWeight),
      column("bilateral_beta", "Their mean beta.", coupling.bilateralBeta),
      column(
        "descriptive",
        "The visits' mean Spearman correlation of the region's SC and FC.",
        coupling.descriptive,
      ),
      column("gradient", "The principal gradient of the mean FC.", coupling.gradient),
    ],
  };
}

/** The columns that follow a visit's name in every table about individuals. */
export function visitColumns(visits: Visit[], { studies }: Frame): Column[] {
  return [
    { name: "study", description: "The study's name.", values: visitColumn(visits, studies, "study").values },
    { name: "age", description: "Years.", values: visits.map(({ age }) => age) },
  ];
}

export function outcomeColumns(
  { name, classes }: Target,
  observed: Float64Array,
  predicted: Float64Array,
): Column[] {
  return [
    {
      name: "observed",
      description: classes ? `1 for ${classes[1]}, and 0 for ${classes[0]}.` : `The visit's ${name}.`,
      values: observed,
    },
    {
      name: "predicted",
      description: classes ? `A score; above 0.5 means ${classes[1]}.` : `The predicted ${name}.`,
      values: predicted,
    },
  ];
}

export function predictionsTable(
  frame: Frame,
  target: Target,
  values: Float64Array,
  folds: Fold[],
  byModel: Map<ModelName, FitResult[]>,
): Table {
  const rows = [...byModel].flatMap(([model, results]) =>
    folds.flatMap((fold, index) =>
      Array.from(fold.test, (row, k) => ({ model, fold, row, predicted: results[index].predicted[k] })),
    ),
  );
  const visits = rows.map(({ row }) => frame.visits[row]);
  return visitTable(
    PREDICTIONS_TABLE,
    "Each model's prediction for each held-out visit in each repeat.",
    visits,
    [
      ...visitColumns(visits, frame),
      { name: "model", description: "The model.", values: rows.map(({ model }) => model) },
      { name: "repeat", description: "From 1.", values: Int32Array.from(rows, ({ fold }) => fold.repeat) },
      {
        name: "fold",
        description: "The fold's number, or the site or sample that it tests.",
        values: rows.map(({ fold }) => fold.name),
      },
      ...outcomeColumns(
        target,
        Float64Array.from(rows, ({ row }) => values[row]),
        Float64Array.from(rows, ({ predicted }) => predicted),
      ),
    ],
  );
}

/** `personal` has a row for each visit. The regions' columns come last, in atlas order. */
export function personalTable(
  visits: Visit[],
  frame: Frame,
  regions: Region[],
  personal: Float32Array,
): Table {
  const columns = regions.map(({ label, index }) => ({
    name: label,
    description: "Personal coupling, from 0 to 1.",
    values: Float32Array.from(visits, (_, row) => personal[row * regions.length + index]),
  }));
  return visitTable(PERSONAL_TABLE, "Each visit's learned coupling at each region.", visits, [
    ...visitColumns(visits, frame),
    ...columns,
  ]);
}

/** Averages each tested visit's personal coupling over the fits that held it out, one per repeat. */
export function heldOutPersonalTable(
  frame: Frame,
  regions: Region[],
  folds: Fold[],
  results: FitResult[],
): Table {
  const tested = [...new Set(folds.flatMap(({ test }) => [...test]))].sort((a, b) => a - b);
  const place = new Map(tested.map((row, position) => [row, position]));
  const repeats = new Set(folds.map(({ repeat }) => repeat)).size;
  const personal = new Float32Array(tested.length * regions.length);
  for (const [index, { test }] of folds.entries()) {
    results[index].coupling?.personal.forEach((value, at) => {
      const position = place.get(test[Math.floor(at / regions.length)]) as number;
      personal[position * regions.length + (at % regions.length)] += value / repeats;
    });
  }
  return personalTable(
    tested.map((row) => frame.visits[row]),
    frame,
    regions,
    personal,
  );
}
