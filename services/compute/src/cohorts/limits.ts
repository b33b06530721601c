import type { ScanFacts } from "@commissure/graph-db/measurements";
import type { Phenotype, Study, Visit } from "@commissure/graph-db/model";
import { type Criteria, USUAL_MINUTES } from "./criteria.ts";
import type { Rule } from "./selection.ts";

/** The limits on motion and scan length, which cohorts and whole studies share. */

export interface Limit extends Rule {
  /** Why a visit that it loses was left out. */
  reason: string;
}

export interface Scans {
  studies: Study[];
  visits: Visit[];
  /** By visit id. */
  facts: Map<string, ScanFacts>;
}

interface Quantity {
  name: string;
  read(visit: Visit): number | null;
  passes(value: number): boolean;
  /** Completes "NAME is …" for the visits that stay, and for those that do not. */
  bounds: [string, string];
}

/** No repetition time is this many seconds, so a larger number is in milliseconds. */
const MILLISECONDS_FROM = 50;

export function repetitionTimeIn(phenotypes: Visit["phenotypes"]): Phenotype | undefined {
  return phenotypes.repetition_time ?? phenotypes.RepetitionTime;
}

/** Reads a visit's repetition time in seconds from its own row, or else from its study's declaration. */
function repetitionTimes(studies: Study[]): (visit: Visit) => number | null {
  const declared = new Map(studies.map(({ id, preprocessing }) => [id, preprocessing.repetitionTime]));
  return ({ phenotypes, studyId }) => {
    const given = repetitionTimeIn(phenotypes) ?? declared.get(studyId);
    const time = Number.parseFloat(String(given).replace(",", "."));
    if (!(time > 0)) return null;
    return time < MILLISECONDS_FROM ? time : time / 1000;
  };
}

/** Whether the limit on scan length has anything to judge, and so needs the visits' facts. */
export function limitsLength({ studies, visits }: Omit<Scans, "facts">, minFrames: number | null): boolean {
  const timeOf = repetitionTimes(studies);
  return minFrames === null ? visits.some((visit) => timeOf(visit) !== null) : minFrames > 0;
}

function lengthOf({ studies, facts }: Scans, minFrames: number | null): Quantity {
  const framesOf = (visit: Visit): number | null => facts.get(visit.id)?.frames ?? null;
  if (minFrames !== null) {
    return {
      name: "The number of frames",
      read: framesOf,
      passes: (frames) => frames >= minFrames,
      bounds: [`at least ${minFrames}`, `below ${minFrames}`],
    };
  }
  const timeOf = repetitionTimes(studies);
  return {
    name: "The scan's length",
    read(visit): number | null {
      const [frames, time] = [framesOf(visit), timeOf(visit)];
      // Rounded, as 300 frames of 0.8 s must make four minutes in floating point too.
      return frames === null || time === null ? null : Math.round(frames * time);
    },
    passes: (seconds) => seconds >= 60 * USUAL_MINUTES,
    bounds: [`at least ${USUAL_MINUTES} minutes`, `under ${USUAL_MINUTES} minutes`],
  };
}

function motionOf(maxMotion: number): Quantity {
  return {
    name: "Motion",
    read: (visit) => visit.motion,
    passes: (motion) => motion <= maxMotion,
    bounds: [`at most ${maxMotion} mm`, `above ${maxMotion} mm`],
  };
}

/** A limit on fMRI cannot judge a visit without fMRI, or a study that never recorded the value. */
function limitOn({ name, read, passes, bounds }: Quantity, { studies, visits }: Scans): Limits {
  const recording = new Set(visits.filter((visit) => read(visit) !== null).map((visit) => visit.studyId));
  const notes = studies
    .filter(({ id }) => !recording.has(id))
    .map(
      (study) => `${study.name} does not record ${name.toLowerCase()}, so the limit was not applied to it.`,
    );
  const exempt = (visit: Visit): boolean =>
    !recording.has(visit.studyId) || visit.kinds.every((kind) => kind === "sc");
  const rules: Limit[] = [
    {
      label: `${name} is known`,
      reason: `${name} is not known`,
      keeps: (visit) => read(visit) !== null || exempt(visit),
      onlyIfUsed: true,
    },
    {
      label: `${name} is ${bounds[0]}`,
      reason: `${name} is ${bounds[1]}`,
      keeps: (visit) => read(visit) === null || passes(read(visit) as number),
    },
  ];
  return { rules: recording.size > 0 ? rules : [], notes };
}

export interface Limits {
  rules: Limit[];
  notes: string[];
}

export function scanLimits(
  scans: Scans,
  { maxMotion, minFrames }: Pick<Criteria, "maxMotion" | "minFrames">,
): Limits {
  const limits = [
    ...(maxMotion === null ? [] : [motionOf(maxMotion)]),
    ...(limitsLength(scans, minFrames) ? [lengthOf(scans, minFrames)] : []),
  ].map((quantity) => limitOn(quantity, scans));
  return { rules: limits.flatMap(({ rules }) => rules), notes: limits.flatMap(({ notes }) => notes) };
}
