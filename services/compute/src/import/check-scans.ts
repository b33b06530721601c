import { join } from "node:path";
import { settleMeasures } from "@commissure/formats/import/measures";
import type { Plan } from "@commissure/formats/import/plan";
import type { Reading } from "@commissure/formats/import/request";
import { KIND_NAMES, type ScanSource } from "@commissure/formats/scans/scan";
import type { JobContext } from "../jobs/context.ts";
import { type CheckedScan, type ReadChunk, readScans } from "./read-task.ts";
import type { StoredStudy } from "./stored.ts";
import type { Span } from "./uploads.ts";

const CHUNK = { bytes: 8 * 2 ** 20, scans: 200 };

function chunksOf(sources: ScanSource[], index: Map<string, Span>, folder: string): ReadChunk[] {
  const chunks: ReadChunk[] = [];
  let bytes = Infinity;
  for (const [file, inFile] of Map.groupBy(sources, (source) => source.file)) {
    if (bytes >= CHUNK.bytes || chunks[chunks.length - 1].sources.length >= CHUNK.scans) {
      chunks.push({ sources: [], index: new Map(), output: join(folder, `values-${chunks.length}`) });
      bytes = 0;
    }
    const chunk = chunks[chunks.length - 1];
    bytes += index.get(file)?.size ?? 0;
    for (const source of inFile) {
      chunk.sources.push(source);
      for (const name of [file, ...Object.values(source.companions)]) {
        const span = index.get(name);
        if (span) chunk.index.set(name, span);
      }
    }
  }
  return chunks;
}

function noteScans(scans: Map<ScanSource, CheckedScan>, { findings }: Reading): void {
  const firstWith = new Map<string, string>();
  for (const [{ file, slice, participant }, scan] of scans) {
    const subject = slice ? `${file} (${participant})` : file;
    const kind = KIND_NAMES[scan.kind];
    const order =
      scan.orderedBy === "position" ? "taken in the atlas's order" : `matched by their ${scan.orderedBy}`;
    findings.note("reading", `Regions of ${kind} were ${order}.`, subject);
    if (scan.rows) findings.note("reading", `Rows of time series were read as ${scan.rows}.`, subject);
    if (scan.missingRegions.length > 0)
      findings.note("reading", `Some ${kind} scans have missing regions.`, subject);
    for (const repair of scan.repairs) findings.note("repair", repair, subject);
    for (const warning of scan.warnings) findings.note("warning", warning, subject);
    const twin = firstWith.get(scan.valuesHash);
    if (twin)
      findings.note("warning", "Scans of different visits have identical values.", `${twin} and ${subject}`);
    else firstWith.set(scan.valuesHash, subject);
  }
}

/** A study's own atlas has the order of one of its files. If others differ, an unlabelled file could have either. */
function requireOneOrder(scans: CheckedScan[], { findings }: Reading): void {
  const unlabelled = scans.find(({ orderedBy }) => orderedBy === "position");
  const reordered = scans.find((scan) => scan.reordered);
  if (unlabelled && reordered) {
    findings.refuse(
      `${unlabelled.file}: it does not name its regions, and the files that do, such as ${reordered.file}, differ in their order. Name its atlas with --atlas.`,
    );
  }
}

interface Setting {
  index: Map<string, Span>;
  folder: string;
  stored: StoredStudy;
}

/** Reads every scan of the plan on the worker threads, and gives those that hold something. */
export async function checkScans(
  context: JobContext,
  { visits, atlas }: Plan,
  reading: Reading,
  { index, folder, stored }: Setting,
): Promise<Map<ScanSource, CheckedScan>> {
  const { findings, settings } = reading;
  const chunks = chunksOf(
    visits.flatMap((visit) => visit.scans),
    index,
    folder,
  );
  const results = await context.map(readScans, { atlas, settings }, chunks, {
    label: "Reading scans",
    share: 0.9,
  });
  const scans = new Map<ScanSource, CheckedScan>();
  for (const [at, result] of results.entries()) {
    for (const question of result.questions) findings.ask(question);
    for (const problem of result.problems) findings.refuse(problem);
    for (const [position, source] of chunks[at].sources.entries()) {
      const scan = result.scans[position];
      if (scan?.missingRegions.length === atlas.regions.length) {
        findings.note(
          "warning",
          "Scans without any value were left out.",
          `${source.file} (${source.participant})`,
        );
      } else if (scan) {
        scans.set(source, scan);
      }
    }
  }
  const storedMeasure = (kind: string): string | undefined =>
    stored.scans.find((scan) => scan.kind === kind && !scan.derived)?.measure;
  settleMeasures(
    [...scans.values()],
    { sc: storedMeasure("sc"), fc: storedMeasure("fc") },
    settings,
    findings,
  );
  if (atlas.origin === "own") requireOneOrder([...scans.values()], reading);
  noteScans(scans, reading);
  return scans;
}
