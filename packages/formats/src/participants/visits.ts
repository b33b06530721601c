import type { RegionMatcher } from "../atlases/match.ts";
import { FormatError, quoteSome, Unanswered } from "../errors.ts";
import type { Reading } from "../import/request.ts";
import { ageUnitOf } from "./age-unit.ts";
import { lastingDetails, settleRepeatedAges } from "./baseline.ts";
import { type ColumnReading, readDetails } from "./details.ts";
import { gatherVisits, keyOfVisit, type PlannedVisit, rowFinder, type Sources } from "./gather.ts";
import { idKey, personOf, sessionOf, soundsLater, visitKey } from "./ids.ts";
import { mergeRows } from "./merge.ts";
import { type PeopleTable, placeOf } from "./people-table.ts";

export interface Pairing {
  visits: PlannedVisit[];
  columns: ColumnReading[];
  /** Files whose participant no table lists, and rows that have no scan. */
  unmatchedFiles: string[];
  unmatchedRows: string[];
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
  const paired = hits(matchIds);
  const byNumber = matchIds ? paired : hits("number");
  const people = new Set(table.rows.map((row) => idKey(row.participant, "prefix")));
  const byPrefix = matchIds
    ? paired
    : people.intersection(new Set(ids.map((id) => idKey(id, "prefix")))).size;
  if (paired === 0 && byPrefix > byNumber) {
    throw new Unanswered({
      key: "matchIds",
      prompt: `${examples} None pair as they are, and ${byPrefix} people do when all that follows an id's first number is dropped. Is that prefix the person?`,
      options: ["prefix", "exact"],
    });
  }
  if (byNumber > paired) {
    throw new Unanswered({
      key: "matchIds",
      prompt: `${examples} ${paired} pair as they are, and ${byNumber} by their numbers, as when a spreadsheet drops leading zeros. How should they be paired?`,
      options: ["number", "exact"],
    });
  }
  if (paired === 0) {
    throw new FormatError(
      `No file has a row in the table. ${examples} Name the right column with --set participantColumn=.`,
    );
  }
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
  let visits = gatherVisits(sources, reading);
  const sessions = new Map(
    [...stored, ...visits].map(({ participant, visit }) => [
      keyOfVisit({ participant, visit: sessionOf(visit) }),
      participant,
    ]),
  );
  const longitudinal =
    new Set(sessions.values()).size < sessions.size || visits.some(({ visit }) => soundsLater(visit));

  const pairing: Pairing = { visits, columns: [], unmatchedFiles: [], unmatchedRows: [] };
  const files = scans.map(({ file }) => file);
  const listed = new Set<PlannedVisit>();
  for (const table of [...tables, ...(manifest ? [manifest] : [])]) {
    const find = rowFinder(table, reading);
    const rowsOf = visits.map(({ participant, visit }) => {
      const rows = find(participant);
      const own = [visit, sessionOf(visit)].map((name) =>
        rows.filter((row) => visitKey(row.visit ?? "") === visitKey(name)),
      );
      return own.find((some) => some.length > 0) ?? rows.filter((row) => row.visit === undefined);
    });
    const used = new Set(rowsOf.flat());
    const ageUnit = ageUnitOf(table, files, reading);
    const { details, columns } = readDetails(table, [...used], { matcher, ageUnit }, reading);
    pairing.columns.push(...columns);
    for (const row of table.rows)
      if (!used.has(row)) pairing.unmatchedRows.push(`${row.participant} (${placeOf(table, row)})`);
    for (const [at, visit] of visits.entries()) {
      if (rowsOf[at].length === 0) continue;
      if (table !== manifest) listed.add(visit);
      try {
        const merged = mergeRows(table, rowsOf[at], details, reading);
        const forPerson = longitudinal && table !== manifest && rowsOf[at][0].visit === undefined;
        const own = forPerson ? lastingDetails(merged, visit, reading) : merged;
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

  settleRepeatedAges(visits, reading);

  const keepUnlisted = settings.unlisted ? settings.unlisted === "import" : sources.allArePeople;
  for (const visit of tables.length > 0 ? visits.filter((each) => !listed.has(each)) : []) {
    pairing.unmatchedFiles.push(...visit.scans.map(({ file }) => file));
    const outcome = keepUnlisted
      ? "were imported without its details"
      : "were left out. --set unlisted=import takes them";
    findings.note("warning", `Visits with no row in the participant table ${outcome}.`, visit.participant);
  }
  if (tables.length > 0 && !keepUnlisted) visits = visits.filter((visit) => listed.has(visit));
  // A row alone may add details to a visit that is stored.
  const storedKeys = new Set(stored.map(keyOfVisit));
  const hasData = (visit: PlannedVisit): boolean =>
    visit.scans.length > 0 || visit.details.regional !== undefined || storedKeys.has(keyOfVisit(visit));
  for (const { participant } of visits.filter((visit) => !hasData(visit))) {
    findings.note("warning", "Rows that name no file and hold no regional value were left out.", participant);
  }
  return { ...pairing, visits: visits.filter(hasData) };
}
