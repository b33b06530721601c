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

/** Finds a column by its exact name, else in any letter case. `studies` are those that the visits come from. */
export function visitColumn(visits: Visit[], studies: Study[], wanted: string): VisitColumn {
  // Listing every name reads the whole table, so an exact name is looked for first.
  const isExact =
    Object.hasOwn(STANDARD_COLUMNS, wanted) ||
    visits.some(({ phenotypes }) => Object.hasOwn(phenotypes, wanted));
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
