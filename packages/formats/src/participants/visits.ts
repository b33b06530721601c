import type { RegionMatcher } from "../atlases/match.ts";
import { FormatError, quoteSome, Unanswered } from "../errors.ts";
import type { Reading } from "../import/request.ts";
import { listOf } from "../import/settings.ts";
import { escapeRegExp } from "../layouts/patterns.ts";
import { KIND_NAMES, type ScanSource } from "../scans/scan.ts";
import { type ColumnReading, type Details, readDetails } from "./details.ts";
import { idKey, personOf, speller, visitKey } from "./ids.ts";
import { mergeRows } from "./merge.ts";
import { type PeopleTable, type PersonRow, placeOf } from "./people-table.ts";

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

export interface Pairing {
  visits: PlannedVisit[];
  columns: ColumnReading[];
  /** Files whose participant no table lists, and rows that have no scan. */
  unmatchedFiles: string[];
  unmatchedRows: string[];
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
function rowFinder(table: PeopleTable, { settings }: Reading): (participant: string) => PersonRow[] {
  const rows = Map.groupBy(table.rows, (row) => row.participant);
  const spell = speller(rows.keys(), (id) => idKey(id, settings.matchIds));
  return (participant) => rows.get(spell(participant) ?? "") ?? [];
}

function requireSomeMatch(table: PeopleTable, ids: string[], reading: Reading): void {
  const hits = (matchIds: Reading["settings"]["matchIds"]): number => {
    const find = rowFinder(table, { ...reading, settings: { ...reading.settings, matchIds } });
    return ids.filter((id) => find(id).length > 0).length;
  };
  const { matchIds } = reading.settings;
  const examples = `The files have ids such as ${quoteSome(ids)}, and ${table.file} has ${quoteSome(
    table.rows.map((row) => row.participant),
    3,
  )}.`;
  if (!matchIds && hits(matchIds) === 0 && hits("number") > 0) {
    throw new Unanswered({
      key: "matchIds",
      prompt: `${examples} Should they be paired by their numbers?`,
      options: ["number", "exact"],
    });
  }
  if (hits(matchIds) === 0) {
    throw new FormatError(
      `No file has a row in the table. ${examples} Name the right column with --set participantColumn=.`,
    );
  }
  if (!matchIds && hits("number") > hits(matchIds)) {
    reading.findings.note(
      "warning",
      "More files would pair with rows by number, as if a spreadsheet dropped leading zeros. --set matchIds=number does that.",
    );
  }
}

/** Groups scans into visits, under the ids and names that the tables or the study already use. */
function gather({ scans, manifest, tables, stored }: Sources, reading: Reading): PlannedVisit[] {
  const { settings, findings } = reading;
  const finders = manifest ? [] : tables.map((table) => rowFinder(table, reading));
  const asStored = speller(
    stored.map(({ participant }) => participant),
    (id) => id.replace(/^sub-/, ""),
  );
  const storedVisits = Map.groupBy(stored, ({ participant }) => participant);
  const visitNames = new Map(stored.map(({ visit }) => [visitKey(visit), visit]));
  const excluded = listOf(settings.exclude).map(
    (id) => new RegExp(`^${id.split(/\*+/, 4).map(escapeRegExp).join(".*")}$`),
  );
  const visits = new Map<string, PlannedVisit>();
  const visitOf = (given: Pick<ScanSource, "participant" | "visit">): PlannedVisit | undefined => {
    const id = personOf(given.participant ?? "", settings.matchIds);
    if (excluded.some((pattern) => pattern.test(id) || pattern.test(given.participant ?? ""))) {
      findings.note("reading", "Participants were left out as the setting exclude asks.", id);
      return undefined;
    }
    const rows = finders.map((find) => find(id));
    const listed = rows.flat()[0]?.participant ?? id;
    const participant = manifest ? listed : (asStored(listed) ?? listed);
    const known = new Set(
      [...rows.flat(), ...(storedVisits.get(participant) ?? [])].flatMap((row) =>
        row.visit ? visitKey(row.visit) : [],
      ),
    );
    if (given.visit === undefined && known.size > 1) {
      throw new FormatError(
        `"${participant}" has several visits, but a file of theirs names none. Put {visit} in the pattern, or a column visit in the manifest.`,
      );
    }
    const named =
      given.visit ??
      rows.flat().find((row) => row.visit)?.visit ??
      storedVisits.get(participant)?.[0].visit ??
      ONLY_VISIT;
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

/** Age and motion belong to one visit. From a row that stands for all of a person's visits, they go to no other. */
function withoutBaseline(details: Details, visit: PlannedVisit, { settings, findings }: Reading): Details {
  if (settings.baselineVisit && visitKey(settings.baselineVisit) === visitKey(visit.visit)) return details;
  const { age, motion, regional, ...lasting } = details;
  if (age === undefined) return lasting;
  findings.note(
    "warning",
    "People have several visits, but a table has one age for each, so it was kept only as the phenotype baseline_age. Give ages by visit, or say which visit they belong to with --set baselineVisit=.",
    `${visit.participant} ${visit.visit}`,
  );
  return { ...lasting, phenotypes: { ...lasting.phenotypes, baseline_age: age } };
}

export function pairVisits(sources: Sources, matcher: RegionMatcher | undefined, reading: Reading): Pairing {
  const { manifest, tables, scans, stored } = sources;
  const { settings, findings } = reading;
  const ids = [
    ...new Set(
      (manifest?.rows ?? scans).map(({ participant = "" }) => personOf(participant, settings.matchIds)),
    ),
  ];
  for (const table of tables) requireSomeMatch(table, ids, reading);
  let visits = gather(sources, reading);
  const names = new Map([...stored, ...visits].map((visit) => [keyOfVisit(visit), visit.participant]));
  const longitudinal = new Set(names.values()).size < names.size;

  const pairing: Pairing = { visits, columns: [], unmatchedFiles: [], unmatchedRows: [] };
  const listed = new Set<PlannedVisit>();
  for (const table of [...tables, ...(manifest ? [manifest] : [])]) {
    const find = rowFinder(table, reading);
    const rowsOf = visits.map(({ participant, visit }) => {
      const rows = find(participant);
      // A visit split by run, as ses-1_run-2, has its session's row.
      const own = [visit, visit.split("_")[0]].map((name) =>
        rows.filter((row) => visitKey(row.visit ?? "") === visitKey(name)),
      );
      return own.find((some) => some.length > 0) ?? rows.filter((row) => row.visit === undefined);
    });
    const used = new Set(rowsOf.flat());
    const { details, columns } = readDetails(table, [...used], matcher, reading);
    pairing.columns.push(...columns);
    for (const row of table.rows)
      if (!used.has(row)) pairing.unmatchedRows.push(`${row.participant} (${placeOf(table, row)})`);
    for (const [at, visit] of visits.entries()) {
      if (rowsOf[at].length === 0) continue;
      if (table !== manifest) listed.add(visit);
      try {
        const merged = mergeRows(table, rowsOf[at], details, reading);
        const forPerson = longitudinal && table !== manifest && rowsOf[at][0].visit === undefined;
        const own = forPerson ? withoutBaseline(merged, visit, reading) : merged;
        visit.details = {
          ...visit.details,
          ...own,
          phenotypes: { ...visit.details.phenotypes, ...own.phenotypes },
        };
      } catch (error) {
        findings.record(error);
      }
    }
  }

  const keepUnlisted = settings.unlisted ? settings.unlisted === "import" : sources.allArePeople;
  for (const visit of tables.length > 0 ? visits.filter((each) => !listed.has(each)) : []) {
    pairing.unmatchedFiles.push(...visit.scans.map(({ file }) => file));
    const outcome = keepUnlisted
      ? "were imported without its details"
      : "were left out. --set unlisted=import takes them";
    findings.note("warning", `Visits with no row in the participant table ${outcome}.`, visit.participant);
  }
  if (tables.length > 0 && !keepUnlisted) visits = visits.filter((visit) => listed.has(visit));
  const hasData = ({ scans: own, details }: PlannedVisit): boolean =>
    own.length > 0 || details.regional !== undefined;
  for (const { participant } of visits.filter((visit) => !hasData(visit))) {
    findings.note("warning", "Rows that name no file and hold no regional value were left out.", participant);
  }
  return { ...pairing, visits: visits.filter(hasData) };
}
