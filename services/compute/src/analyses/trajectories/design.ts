import { pick } from "@commissure/science/statistics/descriptive";
import { groupRows, levelsOf, type Variable } from "@commissure/science/statistics/design";
import { rangeOf, sharedRange } from "@commissure/science/statistics/overlap";
import { defaultSplineDf } from "@commissure/science/statistics/spline";
import { ageModel } from "@commissure/science/trajectories/age-curve";
import type { AgeSample } from "@commissure/science/trajectories/sample";
import { covariateNotes } from "../../data/columns.ts";
import { RequestError } from "../../errors.ts";
import {
  covariateVariable,
  type Frame,
  isRecorded,
  loneSiteNotes,
  namesColumn,
  nestingOf,
  presentCovariates,
  recordedCovariates,
  variableOf,
  withColumns,
} from "../../models/frame.ts";
import { listed } from "../../models/wording.ts";
import type { Sample } from "../analysis.ts";
import type { Group } from "./fit.ts";
import type { Parameters } from "./parameters.ts";

export interface CurveDesign {
  frame: Frame;
  sample: AgeSample;
  site: Variable | null;
  split: Variable | null;
  groups: Group[];
  notes: string[];
}

const MOST_GROUPS = 12;

function cohortVariable({ visits }: Frame, samples: Sample[]): Variable {
  const members = samples.map((sample) => new Set(sample.visits.map(({ id }) => id)));
  const values = visits.map(({ id }) => {
    const owners = samples.filter((_, at) => members[at].has(id)).map(({ name }) => name);
    if (owners.length > 1)
      throw new RequestError(`${listed(owners)} share visits, so they cannot each have a curve.`);
    return owners[0];
  });
  return { name: "cohort", values };
}

function splitVariable(frame: Frame, samples: Sample[], column: string, byCohort: boolean): Variable {
  const { name, values } = byCohort ? cohortVariable(frame, samples) : variableOf(frame, column);
  const count = groupRows(values).length;
  if (count > MOST_GROUPS)
    throw new RequestError(
      `"${name}" has ${count} values, and curves can be split by at most ${MOST_GROUPS}.`,
    );
  return { name, values: Array.from(values, String) };
}

function chooseCovariates(
  frame: Frame,
  named: string[] | undefined,
  replicating: boolean,
): { columns: string[]; notes: string[] } {
  if (!named) return recordedCovariates(frame, ["sex", "motion"]);
  if (!replicating) return { columns: named, notes: [] };
  // Site is in the model wherever there are several, recorded or not.
  const { columns, notes } = presentCovariates(
    frame,
    named.filter((column) => !namesColumn(column, "site")),
  );
  return {
    columns: named.filter((column) => columns.includes(column) || namesColumn(column, "site")),
    notes,
  };
}

export function designCurves(
  available: Frame,
  samples: Sample[],
  settings: Parameters,
  replicating: boolean,
): CurveDesign {
  const { splitBy, covariates: named } = settings;
  const has = (column: string): boolean => isRecorded(available.visits, available.studies, column, 0);
  const { columns, notes } = chooseCovariates(available, named, replicating);
  const byCohort = splitBy?.toLowerCase() === "cohort" && (samples.length > 1 || !has("cohort"));
  const adjusted = columns.filter(
    (column) => !["age", "site", splitBy ?? ""].some((other) => namesColumn(column, other)),
  );
  const frame = withColumns(available, ["age", ...adjusted, ...(splitBy && !byCohort ? [splitBy] : [])]);
  const split = splitBy ? splitVariable(frame, samples, splitBy, byCohort) : null;

  const places = variableOf(frame, "site");
  const wantsSite = settings.sites !== "ignore" || columns.some((column) => namesColumn(column, "site"));
  const site = wantsSite && groupRows(places.values).length > 1 ? places : null;
  const nesting = nestingOf(frame.visits);
  const everyone = [...frame.visits.keys()];
  const dfFor = (rows: number[]): number =>
    settings.df ?? defaultSplineDf(new Set(pick(nesting.person, rows)).size);
  const sample = {
    ...nesting,
    age: Float64Array.from(frame.visits, (visit) => visit.age as number),
    covariates: [...(site ? [site] : []), ...adjusted.map((column) => covariateVariable(frame, column))],
    df: dfFor(everyone),
  };
  if (!ageModel(sample, everyone)(everyone.map(Math.sin))) {
    throw new RequestError(
      "Age does not vary apart from site and the covariates, or there are too few people for a curve. Use fewer covariates or a smaller df.",
    );
  }
  const groups = ((split && levelsOf(split)) ?? [null]).map((name) => {
    const rows = everyone.filter((row) => !split || split.values[row] === name);
    return { name, rows, df: dfFor(rows) };
  });
  if (site && !sharedRange(groupRows(site.values).map((rows) => rangeOf(pick(sample.age, rows))))) {
    notes.push(
      "The sites cover different ages. The curve is pieced together from the change within each site; ages.tsv shows their ranges.",
    );
  }
  return {
    frame,
    sample,
    site,
    split,
    groups,
    notes: [
      ...notes,
      ...covariateNotes(frame.visits, frame.studies, adjusted),
      ...loneSiteNotes(frame, site),
    ],
  };
}
