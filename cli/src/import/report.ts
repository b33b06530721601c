import type { Preview, PreviewVisit } from "@commissure/compute/import/prepared";
import { counted } from "@commissure/compute/models/wording";
import { listSome } from "@commissure/formats/errors";
import type { Client } from "../client.ts";
import { formatTable } from "../output.ts";

/** A preview as GraphQL spells it. */
export type Report = Omit<Preview, "measures" | "notes"> & {
  measures: (Omit<Preview["measures"][number], "kind"> & { kind: string })[];
  notes: (Omit<Preview["notes"][number], "level"> & { level: string })[];
};

const SUMMARY = `ready study studyExists layout atlas { name regionCount origin }
  participantCount visitCount newVisitCount newScanCount
  columns { table name role } measures { kind measure derived count } unmatchedFiles unmatchedRows
  notes { level message count examples } questions { key prompt options } problems`;

const VISITS = `visits(first: $first, after: $after) {
  nodes { participantId name age sex site motion status scans { kind file measure frames missingRegions notes } }
  pageInfo { hasNextPage endCursor }
}`;

const VISITS_SHOWN = 10;

type Answer = Omit<Report, "visits"> & {
  visits: { nodes: PreviewVisit[]; pageInfo: { hasNextPage: boolean; endCursor: string } };
};

export async function fetchPreview(client: Client, id: string, allVisits: boolean): Promise<Report> {
  const page = async (fields: string, after?: string): Promise<Answer> => {
    const query = `query ($id: ID!, $first: Int!, $after: String) { importPreview(id: $id) { ${fields} ${VISITS} } }`;
    return (
      await client.graphql<{ importPreview: Answer }>(query, {
        id,
        first: allVisits ? 1000 : VISITS_SHOWN,
        after,
      })
    ).importPreview;
  };
  const first = await page(SUMMARY);
  const visits = [...first.visits.nodes];
  for (let last = first.visits; allVisits && last.pageInfo.hasNextPage; visits.push(...last.nodes)) {
    last = (await page("", last.pageInfo.endCursor)).visits;
  }
  return { ...first, visits };
}

export function describeOutcome({ study, newVisitCount, newScanCount }: Report): string {
  if (newScanCount === 0) return `${study} has all these scans already, and its details are up to date.`;
  return `Added ${counted(newVisitCount, "visit")} and ${counted(newScanCount, "scan")} to ${study}.`;
}

const UNNAMED_ROLES = {
  number: "numeric phenotype",
  text: "text phenotype",
  region: "regional value",
  ignored: "ignored column",
};

function describeColumns({ columns }: Report): string[] {
  return Array.from(
    Map.groupBy(columns, ({ table }) => table),
    ([table, own]) => {
      const named = own
        .filter(({ role }) => !(role in UNNAMED_ROLES))
        .map(({ name, role }) => `${role} = ${name}`);
      const counts = Object.entries(UNNAMED_ROLES).flatMap(([role, noun]) => {
        const { length } = own.filter((column) => column.role === role);
        return length > 0 ? counted(length, noun) : [];
      });
      return `Columns of ${table}: ${[...named, ...counts].join(", ")}`;
    },
  );
}

function describePairing({ visits, visitCount }: Report): string[] {
  const rows = visits
    .slice(0, VISITS_SHOWN)
    .map(({ participantId, name, age, sex, status, scans }) => [
      participantId,
      name,
      age === null ? "n/a" : Number(age.toFixed(2)),
      sex?.toLowerCase() ?? "n/a",
      status.toLowerCase(),
      [...new Set(scans.map(({ file }) => file))].join(", "),
    ]);
  const more =
    visitCount > rows.length ? [`and ${visitCount - rows.length} more; --json lists them all`] : [];
  return ["", formatTable(["participant", "visit", "age", "sex", "status", "files"], rows), ...more];
}

export function describePreview(report: Report, withPairing: boolean): string {
  const {
    study,
    layout,
    atlas,
    participantCount,
    visitCount,
    measures,
    unmatchedFiles,
    unmatchedRows,
    notes,
  } = report;
  const scans = measures.map(
    ({ kind, measure, derived, count }) =>
      `${count} ${kind.length > 2 ? kind.toLowerCase() : kind} (${measure}${derived ? ", from time series" : ""})`,
  );
  const remarks = (level: string, title: string): string[] => {
    const lines = notes
      .filter((note) => note.level === level)
      .map(
        ({ message, count, examples }) =>
          `- ${message}${count > 0 ? ` (${level === "READING" && count > 3 ? count : listSome(examples, count)})` : ""}`,
      );
    return lines.length > 0 ? ["", title, ...lines] : [];
  };
  return [
    `${study}: ${counted(participantCount, "participant")} and ${counted(visitCount, "visit")} (${layout})`,
    `Atlas: ${atlas?.name}, ${atlas?.regionCount} regions`,
    `Scans: ${scans.join(", ") || "none"}`,
    ...describeColumns(report),
    ...(unmatchedFiles.length > 0 ? [`Files without a row: ${listSome(unmatchedFiles)}`] : []),
    ...(unmatchedRows.length > 0 ? [`Rows without a file: ${listSome(unmatchedRows)}`] : []),
    ...(withPairing ? describePairing(report) : []),
    ...remarks("READING", "How it was read:"),
    ...remarks("REPAIR", "Repairs:"),
    ...remarks("WARNING", "Warnings:"),
  ].join("\n");
}
