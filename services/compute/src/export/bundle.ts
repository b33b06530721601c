import { hash } from "node:crypto";
import { tsvText } from "@commissure/formats/writers/tsv";
import type { ArchiveFile } from "@commissure/formats/writers/zip";
import { artifactsOf, readArtifact } from "@commissure/graph-db/artifacts";
import { findCohorts } from "@commissure/graph-db/cohorts";
import type { Database } from "@commissure/graph-db/database";
import { measurementsOfVisits } from "@commissure/graph-db/measurements";
import { networksOfRuns } from "@commissure/graph-db/networks/find";
import { findStudies } from "@commissure/graph-db/studies";
import { visitsUsedBy } from "@commissure/graph-db/visits";
import { selectionOf } from "../cohorts/cohorts.ts";
import { countPeople, exclusionFlow } from "../cohorts/profile.ts";
import { rowsOf, type TableOutline } from "../results/stored-table.ts";
import type { Table } from "../results/table.ts";
import { type Run, type RunOutput, summaryOf } from "../runs/run.ts";
import { fileNamePart } from "./file-name.ts";
import { graphmlOf } from "./network-files.ts";

interface TextFile extends ArchiveFile {
  content: string;
}

const sha256 = (text: string): string => hash("sha256", text);
const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function methodsText({ title, stale, output }: Run): string {
  const { headline, notes, methods, citations, version } = output as RunOutput;
  const list = (items: string[]): string => items.map((item) => `- ${item}`).join("\n");
  const parts = [
    `# ${title}`,
    stale && `**This run is stale.** ${stale}`,
    headline,
    list(notes),
    `## Methods\n\n${methods} The analysis was run in Commissure ${version}.`,
    citations.length > 0 && `## References\n\n${list(citations)}`,
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

async function* tableFiles(db: Database, run: Run, individuals: boolean): AsyncGenerator<TextFile> {
  const dictionary: string[][] = [];
  for (const { id, kind, name, outline } of await artifactsOf(db, [run.id])) {
    if (kind !== "table" || ((outline as TableOutline).individual && !individuals)) continue;
    const { value: table } = await readArtifact<Table>(db, id);
    dictionary.push(...table.columns.map((column) => [name, column.name, column.description]));
    yield {
      name: `tables/${name}.tsv`,
      content: tsvText(
        table.columns.map((column) => column.name),
        rowsOf(table),
      ),
    };
  }
  yield { name: "columns.tsv", content: tsvText(["table", "column", "description"], dictionary) };
}

/** Counts alone: the ages and sexes of a step that lost one person would describe that person. */
async function flowFile(db: Database, run: Run): Promise<TextFile> {
  const rows: (string | number)[][] = [];
  for (const cohort of await findCohorts(db, run.input.cohortIds)) {
    const selection = await selectionOf(db, cohort);
    rows.push([cohort.name, "Candidates", selection.candidates.length, countPeople(selection.candidates)]);
    for (const step of exclusionFlow(selection))
      rows.push([cohort.name, step.label, step.remainingVisits, step.remainingParticipants]);
  }
  return { name: "cohorts.tsv", content: tsvText(["cohort", "step", "visits", "participants"], rows) };
}

/** One hash per study stands for all its source files, so two labs can tell whether they used the same data. */
async function* inputFiles(db: Database, run: Run, individuals: boolean): AsyncGenerator<TextFile> {
  const visits = await visitsUsedBy(db, run.id);
  const scans = Map.groupBy(
    await measurementsOfVisits(
      db,
      visits.map(({ id }) => id),
    ),
    (scan) => scan.visitId,
  );
  const studies = await findStudies(db, run.studyIds);
  const sourcesOf = (studyId: string): string[][] =>
    visits
      .filter((visit) => visit.studyId === studyId)
      .flatMap(({ id, participantId, name }) =>
        (scans.get(id) ?? []).map((scan) => [
          participantId,
          name,
          scan.kind,
          scan.sourceFile,
          scan.sourceHash,
        ]),
      );
  const described = studies.map(({ id, name, atlasId, simulated, preprocessing }) => {
    const hashes = [...new Set(sourcesOf(id).map((source) => `${source.at(-1)}\n`))].sort();
    return {
      study: name,
      atlas: atlasId,
      simulated,
      preprocessing,
      sourceFiles: hashes.length,
      sha256: sha256(hashes.join("")),
    };
  });
  yield { name: "inputs.json", content: json(described) };
  if (!individuals) return;
  const rows = studies.flatMap(({ id, name }) => sourcesOf(id).map((source) => [name, ...source]));
  yield {
    name: "inputs.tsv",
    content: tsvText(["study", "participant_id", "visit", "kind", "file", "sha256"], rows),
  };
}

async function* contents(db: Database, run: Run, individuals: boolean): AsyncGenerator<TextFile> {
  yield { name: "methods.md", content: methodsText(run) };
  yield { name: "summary.json", content: json(summaryOf(run)) };
  yield await flowFile(db, run);
  yield* inputFiles(db, run, individuals);
  yield* tableFiles(db, run, individuals);
  for (const [at, network] of (await networksOfRuns(db, [run.id])).entries()) {
    yield {
      name: `networks/${at + 1}-${fileNamePart(network.name)}.graphml`,
      content: await graphmlOf(db, network),
    };
  }
}

/** Everything that a paper needs from a finished run, closed by the files' hashes as `sha256sum -c` reads them. */
export async function* bundleFiles(
  db: Database,
  run: Run,
  individuals: boolean,
): AsyncGenerator<ArchiveFile> {
  let sums = "";
  for await (const file of contents(db, run, individuals)) {
    sums += `${sha256(file.content)}  ${file.name}\n`;
    yield file;
  }
  yield { name: "SHA256SUMS", content: sums };
}
