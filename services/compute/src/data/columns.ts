import type { Phenotype, Study, Visit } from "@commissure/graph-db/model";
import { RequestError } from "../errors.ts";

/** A variable that an analysis can name, with one value per visit. Null is missing. */
export interface VisitColumn {
  /** As the data spell it. */
  name: string;
  /** True where every value that is present is a number. */
  numeric: boolean;
  values: (Phenotype | null)[];
}

type Reader = (visit: Visit, studies: Study[]) => Phenotype | null;

const STANDARD_COLUMNS: Record<string, Reader> = {
  age: (visit) => visit.age,
  sex: (visit) => visit.sex,
  // Two studies' "site 1" are different places, and a study without sites is one site among several studies.
  site: (visit, studies) => {
    if (studies.length === 1) return visit.site;
    const study = studyName(visit, studies);
    return visit.site === null ? study : `${study}: ${visit.site}`;
  },
  motion: (visit) => visit.motion,
  family: (visit, studies) =>
    studies.length === 1 || visit.family === null
      ? visit.family
      : `${studyName(visit, studies)}: ${visit.family}`,
  study: studyName,
  visit: (visit) => visit.name,
};

function studyName(visit: Visit, studies: Study[]): string {
  return studies.find((study) => study.id === visit.studyId)?.name ?? visit.studyId;
}

/** The standard columns, then every phenotype that any of the visits has. */
export function columnNames(visits: Visit[]): string[] {
  const names = new Set(Object.keys(STANDARD_COLUMNS));
  for (const visit of visits) for (const name in visit.phenotypes) names.add(name);
  return [...names];
}

/** The column's own name, where `factor(name)` may have been written. */
export function bareName(written: string): string {
  return /^factor\(\s*(.+?)\s*\)$/i.exec(written)?.[1] ?? written;
}

function asGroups({ name, values }: VisitColumn): VisitColumn {
  return { name, numeric: false, values: values.map((value) => (value === null ? null : String(value))) };
}

/**
 * Finds a column by its exact name, else in any letter case; `factor(name)` gives its values as text.
 * `studies` are those that the visits come from.
 */
export function visitColumn(visits: Visit[], studies: Study[], wanted: string): VisitColumn {
  // Listing every name reads the whole table, so an exact name is looked for first.
  const isExact =
    Object.hasOwn(STANDARD_COLUMNS, wanted) ||
    visits.some(({ phenotypes }) => Object.hasOwn(phenotypes, wanted));
  if (!isExact && bareName(wanted) !== wanted)
    return asGroups(visitColumn(visits, studies, bareName(wanted)));
  const names = isExact ? [wanted] : columnNames(visits);
  const name = names.find((known) => known.toLowerCase() === wanted.toLowerCase());
  if (name === undefined)
    throw new RequestError(`There is no column "${wanted}". The columns are: ${names.join(", ")}.`);
  const read: Reader = Object.hasOwn(STANDARD_COLUMNS, name)
    ? STANDARD_COLUMNS[name]
    : ({ phenotypes }) => (Object.hasOwn(phenotypes, name) ? phenotypes[name] : null);
  const values = visits.map((visit) => read(visit, studies));
  return { name, values, numeric: values.every((value) => typeof value !== "string") };
}

/** A column with more values than this does not divide people into groups. */
export const MOST_LEVELS = 30;
/** So few codes are groups in a sample of any size. */
const FEW_CODES = 5;

/** How many values a column has if they could be codes for groups, such as scanners 1, 2 and 3; otherwise 0. */
function codeCount({ name, values }: VisitColumn): number {
  const distinct = [...new Set(values)].filter((value) => value !== null);
  return name !== "age" && distinct.length <= MOST_LEVELS && distinct.every(Number.isInteger)
    ? distinct.length
    : 0;
}

/**
 * A column to adjust for. Few whole numbers are read as groups: a line through codes leaves their confound in,
 * while groups cost a true quantity only a few degrees of freedom. A larger sample can afford more of them.
 */
export function covariateColumn(visits: Visit[], studies: Study[], wanted: string): VisitColumn {
  const column = visitColumn(visits, studies, wanted);
  const people = new Set(visits.map((visit) => visit.participantKey)).size;
  const codes = codeCount(column);
  return codes > 0 && codes <= Math.max(FEW_CODES, Math.sqrt(people)) ? asGroups(column) : column;
}

/** Says so where a column that could be codes was read as a quantity. Two values give the same fit either way. */
export function quantityNotes(column: VisitColumn, remedy = `write factor(${column.name})`): string[] {
  return codeCount(column) > 2
    ? [`"${column.name}" was read as a quantity. If its numbers stand for groups, ${remedy}.`]
    : [];
}

/** How each covariate that could be either codes or a quantity was read. */
export function covariateNotes(visits: Visit[], studies: Study[], covariates: string[]): string[] {
  return covariates.flatMap((wanted) => {
    const column = visitColumn(visits, studies, wanted);
    if (codeCount(column) <= 2) return [];
    return covariateColumn(visits, studies, wanted).numeric
      ? quantityNotes(column)
      : `"${column.name}" holds few whole numbers, so it was adjusted for as groups.`;
  });
}
