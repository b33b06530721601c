import { appendFileSync, existsSync, statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Question } from "@commissure/formats/errors";
import type { Note } from "@commissure/formats/import/findings";
import type { ImportRequest } from "@commissure/formats/import/request";
import type { ColumnReading } from "@commissure/formats/participants/details";
import { bytesOf } from "@commissure/formats/writers/npy";
import type { Atlas, Measurement, MeasurementKind, Study, Visit } from "@commissure/graph-db/model";
import { RequestError } from "../errors.ts";
import { readSpan, type Span, uploadFolder } from "./uploads.ts";

/** What a preview leaves in its upload's folder: the report for the user, and the checked values for the commit. */

export type PreviewInput = { uploadId: string; study: string; request: ImportRequest };

interface PreviewScan {
  kind: MeasurementKind;
  file: string;
  measure: string;
  frames: number | null;
  missingRegions: string[];
  notes: string[];
}

export interface PreviewVisit
  extends Pick<Visit, "participantId" | "name" | "age" | "sex" | "site" | "motion"> {
  status: "new" | "changed" | "stored";
  scans: PreviewScan[];
}

export interface Preview {
  /** True where nothing stands in the way of a commit. */
  ready: boolean;
  study: string;
  studyExists: boolean;
  layout: string | null;
  atlas: { name: string; regionCount: number; origin: string } | null;
  participantCount: number;
  visitCount: number;
  newVisitCount: number;
  changedVisitCount: number;
  newScanCount: number;
  columns: ColumnReading[];
  measures: { kind: MeasurementKind; measure: string; derived: boolean; count: number }[];
  unmatchedFiles: string[];
  unmatchedRows: string[];
  notes: Note[];
  questions: Question[];
  problems: string[];
  visits: PreviewVisit[];
}

export interface PreparedScan {
  measurement: Measurement;
  /** For derived FC, the time series that it is computed from. */
  values: Span;
}

export interface PreparedVisit {
  visit: Visit;
  /** Only those that the study lacks. */
  scans: PreparedScan[];
  /** True where a stored detail, such as the age, was replaced. */
  corrected: boolean;
}

/** All that a commit writes. */
export interface Changes {
  /** Of the study as the preview found it. */
  fingerprint: string;
  study: Study;
  atlas: Atlas;
  visits: PreparedVisit[];
}

export function previewFolder(home: string, uploadId: string, jobId: string): string {
  return join(uploadFolder(home, uploadId), jobId);
}

interface Files {
  preview: Preview;
  changes: Changes;
}

export function savePrepared<Name extends keyof Files>(
  folder: string,
  name: Name,
  value: Files[Name],
): Promise<void> {
  return writeFile(join(folder, name), serialize(value));
}

export async function loadPrepared<Name extends keyof Files>(
  folder: string,
  name: Name,
): Promise<Files[Name]> {
  if (!existsSync(join(folder, name)))
    throw new RequestError("This preview has expired. Preview the files again.");
  return deserialize(await readFile(join(folder, name)));
}

/** Values wait on disk between preview and commit, so that memory does not grow with the study. */
export function appendValues(path: string, values: Float32Array): Span {
  const offset = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  appendFileSync(path, bytesOf(values));
  return { path, offset, size: values.byteLength };
}

export function readValues(span: Span): Float32Array {
  return new Float32Array(readSpan(span).buffer);
}
