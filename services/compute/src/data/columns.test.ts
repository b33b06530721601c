import { levelsOf } from "@commissure/science/statistics/design";
import { expect, test } from "vitest";
import { designEdgeModel } from "../analyses/edge-model/design.ts";
import { parameters as edgeParameters } from "../analyses/edge-model/parameters.ts";
import { codeNotes, defineTarget, trainingCovariates } from "../analyses/joint-gcn/target.ts";
import { parameters as graphParameters } from "../analyses/joint-ggm/parameters.ts";
import { Selection } from "../analyses/joint-ggm/selection.ts";
import { designCurves } from "../analyses/trajectories/design.ts";
import { parameters as curveParameters } from "../analyses/trajectories/parameters.ts";
import { covariateColumn, covariateNotes } from "./columns.ts";
import { frameOf, visitsOf } from "./testing/visits.ts";

const frame = frameOf(
  visitsOf(60, (row) => ({
    age: 9 + (row % 4),
    phenotypes: { scanner: 1 + (row % 3), score: row % 13, iq: 70 + row, dose: (row % 5) / 2 },
  })),
);
const { visits, studies } = frame;

test("a covariate of few whole numbers is groups, and so is any in factor()", () => {
  const names = ["scanner", "score", "iq", "dose", "age", "factor(score)", "factor( DOSE )"];
  expect(names.filter((name) => !covariateColumn(visits, studies, name).numeric)).toEqual([
    "scanner",
    "factor(score)",
    "factor( DOSE )",
  ]);
  expect(covariateNotes(visits, studies, names)).toEqual([
    expect.stringMatching(/"scanner" .* as groups/),
    expect.stringMatching(/"score" was read as a quantity/),
  ]);
});

test("an edge model adjusts for codes as groups, and says when it tests them as a quantity", () => {
  const design = (settings: object) => designEdgeModel(frame, edgeParameters.parse(settings), false);
  const names = (model: string) => design({ model }).columns.map(({ name }) => name);
  expect(names("age + scanner")).toEqual(["age", "scanner[2]", "scanner[3]"]);
  expect(names("age + scanner^2")).toEqual(["age", "scanner", "scanner^2"]);
  const tested = design({ model: "age + scanner", test: "scanner" });
  expect(tested.contrasts).toHaveLength(1);
  expect(tested.notes.join()).toMatch(/"scanner" was read as a quantity/);
});

test("age curves adjust for codes as groups", () => {
  const settings = curveParameters.parse({ covariates: ["scanner", "factor(dose)", "iq", "factor(site)"] });
  const { covariates } = designCurves(frame, [], settings, false).sample;
  expect(covariates.map((variable) => levelsOf(variable)?.length)).toEqual([3, 5, undefined]);
});

test("the graphical model adjusts for codes as groups", () => {
  const settings = graphParameters.parse({ covariates: ["scanner", "factor(dose)", "iq"] });
  const { covariates } = new Selection(visits, studies, 0, "fc", settings).roster([]);
  expect(covariates.map((variable) => levelsOf(variable)?.length)).toEqual([3, 5, undefined]);
});

test("Joint-GCN takes codes of any name as categories, and says when it predicts them as a quantity", () => {
  const coded = frameOf(
    visitsOf(60, (row) => ({ phenotypes: { coil: row % 3, dx: row % 4, scannerHours: row } })),
  );
  const target = defineTarget(coded, "dx");
  const covariates = trainingCovariates(coded, ["coil", "scannerHours"], target);
  expect(covariates.map(({ categorical }) => categorical)).toEqual([true, false]);
  expect(codeNotes(coded, target, [])).toEqual([
    expect.stringMatching(/"dx" was read as a quantity.*classes=/),
  ]);
});
