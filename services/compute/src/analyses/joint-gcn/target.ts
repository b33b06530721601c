import type { Phenotype, Visit } from "@commissure/graph-db/model";
import type { Covariate } from "@commissure/science/prediction/covariates";
import type { TargetKind } from "@commissure/science/prediction/problem";
import { covariateColumn, covariateNotes, quantityNotes, visitColumn } from "../../data/columns.ts";
import { RequestError } from "../../errors.ts";
import { exclude, type Frame, namesColumn, variableOf } from "../../models/frame.ts";

export interface Target {
  name: string;
  kind: TargetKind;
  /** The negative class and then the positive one; null for a number. */
  classes: string[] | null;
}

/** Two distinct values are two classes, also when they are numbers. All visits must have the column. */
export function defineTarget({ visits, studies }: Frame, column: string, chosen?: string[]): Target {
  const { name, values, numeric } = visitColumn(visits, studies, column);
  const levels = [...new Set(values.map(String))].sort((a, b) =>
    numeric ? Number(a) - Number(b) : a.localeCompare(b, "en"),
  );
  if (chosen) {
    const classes = chosen.map((wanted) => {
      const level =
        levels.find((known) => known === wanted.trim()) ??
        levels.find((known) => known.toLowerCase() === wanted.trim().toLowerCase());
      if (level === undefined)
        throw new RequestError(
          `No usable visit has the value "${wanted}" for "${name}". Check the setting classes.`,
        );
      return level;
    });
    if (classes[0] === classes[1]) throw new RequestError("The setting classes needs two different values.");
    return { name, kind: "binary", classes };
  }
  if (levels.length === 1)
    throw new RequestError(`Every usable visit has the same "${name}", so there is nothing to predict.`);
  if (levels.length === 2) return { name, kind: "binary", classes: levels };
  if (numeric) return { name, kind: "numeric", classes: null };
  throw new RequestError(
    `The column "${name}" holds text with ${levels.length} different values. Name two with classes=A,B or, if it should hold numbers, correct its text entries and import it again.`,
  );
}

/** NaN where the visit has no value that the target knows. */
export function targetValues({ visits, studies }: Frame, { name, classes }: Target): Float64Array {
  const code = (value: Phenotype | null): number => {
    if (!classes) return typeof value === "number" ? value : Number.NaN;
    return value !== null && classes.includes(String(value)) ? classes.indexOf(String(value)) : Number.NaN;
  };
  return Float64Array.from(visitColumn(visits, studies, name).values, code);
}

export function withTarget(frame: Frame, target: Target): Frame {
  const values = targetValues(frame, target);
  return exclude(frame, (_, row) => Number.isNaN(values[row]) && `In neither class of ${target.name}`);
}

/** Names a site for good: a stored model must not take another study's "site 1" for its own. */
export function siteKeys(visits: Visit[]): string[] {
  return visits.map(({ studyId, site }) => `${studyId} ${site ?? ""}`);
}

/** Codes keep their numbers, since a stored model may have been trained on them as a quantity. */
export function covariateOf(frame: Frame, column: string): Covariate {
  const { name, values } = visitColumn(frame.visits, frame.studies, column);
  if (name === "site") return { name, categorical: true, values: siteKeys(frame.visits) };
  return { name, categorical: !covariateColumn(frame.visits, frame.studies, column).numeric, values };
}

/** Refuses text with too many values to be groups. */
export function trainingCovariates(frame: Frame, columns: string[], target: Target): Covariate[] {
  for (const column of columns) variableOf(frame, column);
  const covariates = columns.map((column) => covariateOf(frame, column));
  return [...new Map(covariates.map((covariate) => [covariate.name, covariate])).values()].filter(
    ({ name }) => name !== target.name,
  );
}

/** How the target and the covariates were read, where they could be codes. */
export function codeNotes({ visits, studies }: Frame, target: Target, covariates: string[]): string[] {
  return [
    ...(target.classes
      ? []
      : quantityNotes(visitColumn(visits, studies, target.name), "name two with classes=A,B")),
    ...covariateNotes(
      visits,
      studies,
      covariates.filter((column) => !namesColumn(column, target.name)),
    ),
  ];
}
