import { FormatError, quoteSome } from "../errors.ts";
import type { Reading } from "../import/request.ts";
import { listOf } from "../import/settings.ts";
import { LIMITS } from "../limits.ts";
import { KIND_NAMES, type ScanSource } from "../scans/scan.ts";
import type { Details } from "./details.ts";
import { idKey, personOf, speller, visitKey } from "./ids.ts";
import type { PeopleTable, PersonRow } from "./people-table.ts";

/** The name of a visit that neither a file nor a table names. */
const ONLY_VISIT = "1";

export interface VisitName {
  participant: string;
  visit: string;
}

export interface PlannedVisit extends VisitName {
  details: Details;
  scans: ScanSource[];
}

export interface Sources {
  scans: ScanSource[];
  manifest?: PeopleTable;
  /** The more general first, as later tables overrule. */
  tables: PeopleTable[];
  allArePeople?: boolean;
  /** The visits that the study has already. */
  stored: VisitName[];
}

export const keyOfVisit = ({ participant, visit }: VisitName): string => JSON.stringify([participant, visit]);

/** Finds a participant's rows in a table, however it spells the id. */
export function rowFinder(table: PeopleTable, { settings }: Reading): (participant: string) => PersonRow[] {
  const rows = Map.groupBy(table.rows, (row) => row.participant);
  const spell = speller(rows.keys(), (id) => idKey(id, settings.matchIds));
  return (participant) => rows.get(spell(participant) ?? "") ?? [];
}

/** Each `*` multiplies the ways to match an id that does not fit. */
const MOST_STARS = 3;

/** Tells whom the setting `exclude` names, with or without `sub-`. */
function exclusionTest(
  given: Pick<ScanSource, "participant">[],
  { settings, findings }: Reading,
): (id: string) => boolean {
  const ids = [...new Set(given.map(({ participant = "" }) => participant))];
  const spellings = (id: string): string[] => {
    const bare = id.replace(/^sub-/, "");
    return [id, bare, `sub-${bare}`, personOf(id, settings.matchIds)];
  };
  const excluded = new Set<string>();
  for (const item of listOf(settings.exclude)) {
    const pieces = item.split(/\*+/).map((piece) => RegExp.escape(piece));
    if (pieces.length > MOST_STARS + 1)
      throw new FormatError(`exclude has "${item}", with more than ${MOST_STARS} *.`);
    const pattern = new RegExp(`^${pieces.join(".*")}$`);
    const tried = (id: string): string[] => (pieces.length > 1 ? [id] : spellings(id));
    const named = ids.filter((id) => tried(id).some((spelling) => pattern.test(spelling)));
    if (named.length === 0)
      findings.note("warning", "The setting exclude names people who are in no file.", item);
    for (const id of named) excluded.add(id);
  }
  return (id) => excluded.has(id);
}

/** Groups scans into visits, under the ids and names that the tables or the study already use. */
export function gatherVisits({ scans, manifest, tables, stored }: Sources, reading: Reading): PlannedVisit[] {
  const { settings, findings } = reading;
  const finders = tables.map((table) => rowFinder(table, reading));
  const asStored = speller(
    stored.map(({ participant }) => participant),
    (id) => id.replace(/^sub-/, ""),
  );
  const storedVisits = Map.groupBy(stored, ({ participant }) => participant);
  const visitNames = new Map(stored.map(({ visit }) => [visitKey(visit), visit]));
  const isExcluded = exclusionTest([...(manifest?.rows ?? []), ...scans], reading);
  const visits = new Map<string, PlannedVisit>();
  const visitOf = (given: Pick<ScanSource, "participant" | "visit">): PlannedVisit | undefined => {
    const id = personOf(given.participant ?? "", settings.matchIds);
    if (isExcluded(given.participant ?? "")) {
      findings.note("reading", "Participants were left out as the setting exclude asks.", id);
      return undefined;
    }
    const rows = finders.map((find) => find(id));
    const listed = rows.flat()[0]?.participant ?? id;
    const participant = manifest ? id : (asStored(listed) ?? listed);
    const known = new Set(
      [...rows.flat(), ...(storedVisits.get(participant) ?? [])].flatMap((row) =>
        row.visit ? visitKey(row.visit) : [],
      ),
    );
    if (given.visit === undefined && known.size > 1) {
      throw new FormatError(
        `"${participant}" has several visits, but a file or row of theirs names none. Put {visit} in the pattern, or a column visit in the table.`,
      );
    }
    const named =
      given.visit ??
      rows.flat().find((row) => row.visit)?.visit ??
      storedVisits.get(participant)?.[0].visit ??
      ONLY_VISIT;
    if (Math.max(participant.length, named.length) > LIMITS.idCharacters) {
      throw new FormatError(
        `The id or visit of ${quoteSome([participant])} is longer than ${LIMITS.idCharacters} characters.`,
      );
    }
    if (!visitNames.has(visitKey(named))) visitNames.set(visitKey(named), named);
    const name = { participant, visit: visitNames.get(visitKey(named)) as string };
    if (!visits.has(keyOfVisit(name)))
      visits.set(keyOfVisit(name), { ...name, details: { phenotypes: {} }, scans: [] });
    return visits.get(keyOfVisit(name));
  };
  for (const row of manifest?.rows ?? []) visitOf(row);
  for (const scan of scans) {
    const visit = visitOf(scan);
    const other = visit?.scans.find(({ kind }) => kind === scan.kind);
    if (!other) visit?.scans.push(scan);
    else if (other.file !== scan.file || other.slice) {
      findings.refuse(
        `"${visit?.participant}" has duplicate ${KIND_NAMES[scan.kind]} scans for one visit: ${other.file} and ${scan.file}. Name their visits, or leave one out.`,
      );
    }
  }
  return [...visits.values()];
}
