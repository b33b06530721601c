import type { MeasurementKind, Study, Visit } from "@commissure/graph-db/model";
import { groupRows, numberLabels, type Variable } from "@commissure/science/statistics/design";
import type { Nesting } from "@commissure/science/trajectories/nested-covariance";
import type { Exclusion } from "../analyses/analysis.ts";
import { bareName, columnNames, covariateColumn, MOST_LEVELS, visitColumn } from "../data/columns.ts";
import { RequestError } from "../errors.ts";
import { counted, listed } from "./wording.ts";

/** The visits that a model can use, and those that it cannot. */
export interface Frame {
  studies: Study[];
  visits: Visit[];
  excluded: Exclusion[];
}

export const FEWEST_VISITS = 8;
/** A default covariate that fewer of a group's visits have would cost more visits than it is worth. */
const USUALLY_RECORDED = 0.8;

const KIND_NAMES: Record<MeasurementKind, string> = {
  sc: "SC",
  fc: "FC",
  timeseries: "time series",
  regional: "regional values",
};

/** Moves the visits that have a reason to the exclusions. */
export function exclude(frame: Frame, reasonFor: (visit: Visit, row: number) => string | false): Frame {
  const reasons = frame.visits.map(reasonFor);
  const excluded = frame.visits.flatMap((visit, row) =>
    reasons[row] ? [{ visit, reason: reasons[row] }] : [],
  );
  return {
    ...frame,
    visits: frame.visits.filter((_, row) => !reasons[row]),
    excluded: [...frame.excluded, ...excluded],
  };
}

export function withMeasurements(
  { studies, visits }: Omit<Frame, "excluded">,
  kinds: MeasurementKind[],
): Frame {
  let frame: Frame = { studies, visits, excluded: [] };
  for (const kind of kinds)
    frame = exclude(frame, (visit) => !visit.kinds.includes(kind) && `No ${KIND_NAMES[kind]}`);
  if (frame.visits.length > 0) return frame;
  const present = [...new Set(visits.flatMap((visit) => visit.kinds))].map((kind) => KIND_NAMES[kind]);
  throw new RequestError(
    `No visit has ${listed(kinds.map((kind) => KIND_NAMES[kind]))}. These visits have ${listed(present) || "no scans"}; set modality or measure to match.`,
  );
}

/** Keeps the visits that have every column, and refuses to go on with too few. */
export function withColumns(start: Frame, columns: string[]): Frame {
  let frame = start;
  for (const column of columns) {
    if (!isRecorded(start.visits, start.studies, column, 0)) {
      const { name } = visitColumn(start.visits, start.studies, column);
      throw new RequestError(
        `No visit has a value for "${name}". Import it with the participant table, or leave it out.`,
      );
    }
    const { name, values } = visitColumn(frame.visits, frame.studies, column);
    frame = exclude(frame, (_, row) => values[row] === null && `No ${name}`);
  }
  if (frame.visits.length >= FEWEST_VISITS) return frame;
  throw new RequestError(
    `Only ${counted(frame.visits.length, "visit")} can be used, and a model needs at least ${FEWEST_VISITS}.`,
  );
}

/** Whether more than `share` of the visits have the column. */
export function isRecorded(
  visits: Visit[],
  studies: Study[],
  column: string,
  share = USUALLY_RECORDED,
): boolean {
  const spellings = [column, bareName(column)].map((name) => name.toLowerCase());
  if (!columnNames(visits).some((name) => spellings.includes(name.toLowerCase()))) return false;
  return (
    visitColumn(visits, studies, column).values.filter((value) => value !== null).length >
    share * visits.length
  );
}

/** Those of the usual covariates that every study recorded, and a note on the others. */
export function recordedCovariates(
  { visits, studies }: Frame,
  wanted: string[],
): { columns: string[]; notes: string[] } {
  const groups = [...Map.groupBy(visits, (visit) => visit.studyId).values()];
  const columns = wanted.filter((column) => groups.every((group) => isRecorded(group, studies, column)));
  const lacking = wanted.filter((column) => !columns.includes(column));
  return {
    columns,
    notes: lacking.length > 0 ? [`Not adjusted for ${listed(lacking)}, which too few visits have.`] : [],
  };
}

/** In a replication, named covariates stay unless no visit has them, so that the model is the original's. */
export function presentCovariates(
  { visits, studies }: Frame,
  named: string[],
): { columns: string[]; notes: string[] } {
  const lacking = named.filter((column) => !isRecorded(visits, studies, column, 0));
  return {
    columns: named.filter((column) => !lacking.includes(column)),
    notes: lacking.length > 0 ? [`Not adjusted for ${listed(lacking)}, which no visit has.`] : [],
  };
}

export function variableOf({ visits, studies }: Frame, column: string, read = visitColumn): Variable {
  if (namesColumn(column, "site")) {
    return {
      name: "site",
      values: visitColumn(visits, studies, "site").values.map((site) => site ?? "no site"),
    };
  }
  const { name, values, numeric } = read(visits, studies, column);
  const levels = new Set(values).size;
  if (!numeric && levels > MOST_LEVELS) {
    if (bareName(column) !== column)
      throw new RequestError(`The column "${name}" has ${levels} different values, too many for groups.`);
    throw new RequestError(
      `The column "${name}" holds text with ${levels} different values, too many for groups. If it should hold numbers, correct its text entries and import it again.`,
    );
  }
  return { name, values: values as (number | string)[] };
}

/** A variable to adjust for, in which codes are groups. */
export function covariateVariable(frame: Frame, column: string): Variable {
  return variableOf(frame, column, covariateColumn);
}

/** Whether two settings name one column, whatever their letter case and with or without `factor()`. */
export function namesColumn(written: string, column: string): boolean {
  return bareName(written).toLowerCase() === bareName(column).toLowerCase();
}

/** A person whose visits name different families belongs to the first. */
export function nestingOf(visits: Visit[]): Nesting {
  const families = new Map<string, string>();
  for (const { participantKey, studyId, family } of visits.toReversed()) {
    if (family !== null) families.set(participantKey, `${studyId} ${family}`);
  }
  return {
    person: numberLabels(visits.map((visit) => visit.participantKey)),
    family: numberLabels(visits.map(({ participantKey }) => families.get(participantKey) ?? participantKey)),
  };
}

/** Names the sites that have one person among the visits that were used. */
export function loneSiteNotes({ visits }: Frame, site: Variable | null): string[] {
  const lone = groupRows(site?.values ?? [])
    .filter((rows) => new Set(rows.map((row) => visits[row].participantKey)).size === 1)
    .map(([row]) => String(site?.values[row]));
  if (lone.length === 0) return [];
  return [
    `A site of one person cannot be told from that person, so it is not harmonised and adds nothing to differences between people: ${listed(lone)}.`,
  ];
}
