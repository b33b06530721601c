import { hash, randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Plan } from "@commissure/formats/import/plan";
import type { Reading } from "@commissure/formats/import/request";
import { keyOfVisit, type PlannedVisit } from "@commissure/formats/participants/gather";
import { KIND_NAMES, type ScanSource } from "@commissure/formats/scans/scan";
import type { StoredScan } from "@commissure/graph-db/imports";
import type { Measurement, Study, Visit } from "@commissure/graph-db/model";
import { repetitionTimeIn } from "../cohorts/limits.ts";
import { appendValues, type PreparedScan, type PreparedVisit, type PreviewVisit } from "./prepared.ts";
import type { CheckedScan } from "./read-task.ts";
import type { StoredStudy } from "./stored.ts";

/** With fewer frames every correlation is ±1. */
const FEWEST_FRAMES = 3;

export interface Reconciled extends PreparedVisit {
  status: PreviewVisit["status"];
  /** All that the files give, stored already or not. */
  given: Measurement[];
}

/** Fills the gaps in `stored`. Where the two disagree, the user says which stands. */
function combine<Values extends object>(
  stored: Values,
  given: Partial<Values>,
  subject: string,
  { settings, findings }: Reading,
): Values {
  const combined = { ...stored };
  for (const key of Object.keys(given) as (keyof Values & string)[]) {
    const [old, value] = [Object.hasOwn(stored, key) ? stored[key] : null, given[key]];
    if (value === undefined || value === null || value === old) continue;
    if (old === null || settings.changedDetails === "replace") combined[key] = value;
    if (old === null) continue;
    if (settings.changedDetails)
      findings.note(
        "warning",
        `Stored details that differ were ${settings.changedDetails === "keep" ? "kept" : "replaced"}.`,
        `${key} of ${subject}`,
      );
    else {
      const prompt = `The ${key} of ${subject} is stored as ${old}, and is now given as ${value}. Should stored details be kept or replaced?`;
      findings.ask({ key: "changedDetails", prompt, options: ["keep", "replace"] });
    }
  }
  return combined;
}

function replaces<Values extends object>(stored: Values, combined: Values): boolean {
  return Object.entries(stored).some(
    ([key, value]) => typeof value !== "object" && value !== combined[key as keyof Values],
  );
}

export function reconcileStudy(
  name: string,
  atlasId: string,
  plan: Plan,
  { study, atlas }: StoredStudy,
  reading: Reading,
): Study {
  const simulated = reading.settings.simulated === "true";
  if (!study)
    return {
      id: randomUUID(),
      name,
      atlasId,
      simulated,
      preprocessing: plan.preprocessing,
      createdAt: new Date().toISOString(),
    };
  if (study.atlasId !== atlasId) {
    reading.findings.refuse(
      `The study ${name} is on another atlas, ${atlas?.name}. Leave out --atlas to use that one, or name another study.`,
    );
  }
  if (reading.settings.simulated && simulated !== study.simulated) {
    reading.findings.refuse(
      `The study ${name} is ${study.simulated ? "simulated" : "not simulated"}, and the two kinds of data cannot be mixed.`,
    );
  }
  return { ...study, preprocessing: combine(study.preprocessing, plan.preprocessing, "the study", reading) };
}

/** The id follows from the values, so that a scan that is imported again is known. */
function prepareScan(
  visitId: string,
  scan: Omit<CheckedScan, "kind" | "orderedBy"> & Pick<Measurement, "kind">,
  derived = false,
): PreparedScan {
  const { kind, measure = "", missingRegions, frames = null, file, sourceHash, values } = scan;
  const id = hash("sha256", [visitId, kind, measure, scan.valuesHash].join()).slice(0, 32);
  const notes = derived ? ["Pearson's r between the regions' time series.", ...scan.repairs] : scan.repairs;
  return {
    measurement: {
      id,
      visitId,
      kind,
      measure,
      derived,
      missingRegions,
      frames,
      notes,
      sourceFile: file,
      sourceHash,
    },
    values,
  };
}

function regionalScan(
  visitId: string,
  values: Float32Array,
  table: TableSource,
  folder: string,
): PreparedScan {
  const missingRegions = [...values.keys()].filter((region) => Number.isNaN(values[region]));
  const stored = {
    values: appendValues(join(folder, "regional"), values),
    valuesHash: hash("sha256", values),
  };
  return prepareScan(visitId, {
    kind: "regional",
    measure: "value",
    missingRegions,
    repairs: [],
    warnings: [],
    ...table,
    ...stored,
  });
}

/** The pipeline's repetition time, unless a table gave one. */
function withRepetitionTime(phenotypes: Visit["phenotypes"], scans: CheckedScan[]): Visit["phenotypes"] {
  const time = scans.find((scan) => scan.repetitionTime)?.repetitionTime;
  return time && repetitionTimeIn(phenotypes) === undefined
    ? { ...phenotypes, repetition_time: time }
    : phenotypes;
}

function newScans(
  given: PreparedScan[],
  stored: StoredScan[],
  subject: string,
  { findings }: Reading,
): PreparedScan[] {
  return given.filter(({ measurement: { id, kind, sourceFile, derived } }) => {
    const old = stored.find((scan) => scan.kind === kind);
    if (old && old.id !== id && !derived) {
      findings.refuse(
        `${sourceFile}: ${subject} already has different ${KIND_NAMES[kind]}, from ${old.sourceFile}. Scans are never overwritten: give this visit another name, or withdraw the participant first.`,
      );
    }
    return !old;
  });
}

/** The table that regional values came from. */
export type TableSource = Pick<CheckedScan, "file" | "sourceHash">;

interface Setting {
  study: Study;
  stored: StoredStudy;
  checked: Map<ScanSource, CheckedScan>;
  regionalTable: TableSource;
  folder: string;
}

/** Sets each planned visit against the study: what is new, what is there already, and what clashes. */
export function reconcileVisits(
  planned: PlannedVisit[],
  { study, stored, checked, regionalTable, folder }: Setting,
  reading: Reading,
): Reconciled[] {
  const storedVisits = new Map(
    stored.visits.map((visit) => [
      keyOfVisit({ participant: visit.participantId, visit: visit.name }),
      visit,
    ]),
  );
  const storedScans = Map.groupBy(stored.scans, (scan) => scan.visitId);
  const participantKeys = new Map(stored.visits.map((visit) => [visit.participantId, visit.participantKey]));
  return planned.map((plan): Reconciled => {
    const {
      participant,
      details: { regional, phenotypes, ...details },
    } = plan;
    const subject = `visit ${plan.visit} of "${participant}"`;
    const participantKey = participantKeys.get(participant) ?? randomUUID();
    participantKeys.set(participant, participantKey);
    const old = storedVisits.get(keyOfVisit(plan));
    const blank = { age: null, sex: null, site: null, family: null, motion: null, phenotypes: {}, kinds: [] };
    const before: Visit = old ?? {
      id: randomUUID(),
      studyId: study.id,
      participantKey,
      participantId: participant,
      name: plan.visit,
      ...blank,
    };

    const read = plan.scans.flatMap((source) => checked.get(source) ?? []);
    const given = read.map((scan) => prepareScan(before.id, scan));
    const series = read.find(({ kind, frames = 0 }) => kind === "timeseries" && frames >= FEWEST_FRAMES);
    if (series && !read.some(({ kind }) => kind === "fc"))
      given.push(prepareScan(before.id, { ...series, kind: "fc", measure: "r" }, true));
    if (regional?.some(Number.isNaN))
      reading.findings.note("reading", "Some regional values are missing.", participant);
    if (regional) given.push(regionalScan(before.id, regional, regionalTable, folder));
    const scans = newScans(given, storedScans.get(before.id) ?? [], subject, reading);

    const motion = details.motion ?? read.find((scan) => scan.motion !== undefined)?.motion;
    const visit: Visit = {
      ...combine(before, { ...details, motion }, subject, reading),
      phenotypes: withRepetitionTime(combine(before.phenotypes, phenotypes, subject, reading), read),
      kinds: [...before.kinds, ...scans.map(({ measurement }) => measurement.kind)],
    };
    const status = !old ? "new" : JSON.stringify(visit) === JSON.stringify(old) ? "stored" : "changed";
    const corrected =
      old !== undefined && (replaces(old, visit) || replaces(old.phenotypes, visit.phenotypes));
    return { visit, scans, corrected, status, given: given.map(({ measurement }) => measurement) };
  });
}
