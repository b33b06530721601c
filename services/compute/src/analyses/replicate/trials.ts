import { DatabaseUnavailableError } from "@commissure/graph-db/errors";
import type { Visit } from "@commissure/graph-db/model";
import { isForUser, RequestError } from "../../errors.ts";
import { nestingOf } from "../../models/frame.ts";
import type { AnalysisContext, AnalysisResult, Exclusion, Sample } from "../analysis.ts";

/** The input of one rerun: one sample, or for a comparison one for each cohort. */
export interface Trial {
  /** The study or cohort. */
  study: string;
  /** Null for all of it. */
  site: string | null;
  original: boolean;
  /** For a site, the trial that it is a part of. */
  whole?: Trial;
  samples: Sample[];
}

export interface Rerun {
  trial: Trial;
  result: Pick<AnalysisResult, "headline" | "notes" | "used" | "excluded" | "networks" | "artifacts">;
}

export function trialName({ study, site }: Pick<Trial, "study" | "site">): string {
  return site === null ? study : `${study}: ${site}`;
}

export function wholeTrial(samples: Sample[], original: boolean): Trial {
  return { study: samples.map(({ name }) => name).join(" and "), site: null, original, samples };
}

function narrowed(samples: Sample[], keep: (visit: Visit) => boolean): Sample[] {
  return samples.map((sample) => ({ ...sample, visits: sample.visits.filter(keep) }));
}

/** Finds the family of any of these visits. Someone without relatives is a family of their own. */
function familyFinder(visits: Visit[]): (visit: Visit) => number | undefined {
  const { family } = nestingOf(visits);
  const byPerson = new Map(visits.map(({ participantKey }, row) => [participantKey, family[row]]));
  return ({ participantKey }) => byPerson.get(participantKey);
}

/** Groups the new samples into trials, and leaves out every family already counted, since estimates must be independent. */
export function newTrials(
  original: Sample[],
  samples: Sample[],
  samplesPerTrial: number,
): { trials: Trial[]; excluded: Exclusion[] } {
  if (samples.length % samplesPerTrial !== 0) {
    throw new RequestError(
      `The original compared ${samplesPerTrial} cohorts, so name ${samplesPerTrial} for each replication, in the same order.`,
    );
  }
  const visitsOf = (group: Sample[]): Visit[] => group.flatMap((sample) => sample.visits);
  const people = new Set(visitsOf(original).map((visit) => visit.participantKey));
  const familyOf = familyFinder(visitsOf([...original, ...samples]));
  const families = new Set(visitsOf(original).map(familyOf));
  const counted = new Set(visitsOf(original).map((visit) => visit.id));
  const trials: Trial[] = [];
  const excluded: Exclusion[] = [];
  for (let first = 0; first < samples.length; first += samplesPerTrial) {
    const given = samples.slice(first, first + samplesPerTrial);
    for (const visit of visitsOf(given)) {
      const who = people.has(visit.participantKey) ? "The person" : "A relative";
      if (families.has(familyOf(visit)) && !counted.has(visit.id))
        excluded.push({ visit, reason: `${who} is already in an earlier sample` });
      counted.add(visit.id);
    }
    const fresh = narrowed(given, (visit) => !families.has(familyOf(visit)));
    for (const visit of visitsOf(fresh)) {
      people.add(visit.participantKey);
      families.add(familyOf(visit));
    }
    if (visitsOf(fresh).length > 0) trials.push(wholeTrial(fresh, false));
  }
  if (trials.length > 0) return { trials, excluded };
  throw new RequestError(
    "Everyone in these samples was in the original run, or has a relative who was. Name another study or cohort to replicate it in.",
  );
}

/** A trial for each site, or none if there is only one. A family seen at several counts at its first. */
export function siteTrials(trial: Trial): Trial[] {
  const visits = trial.samples.flatMap((sample) => sample.visits);
  const familyOf = familyFinder(visits);
  const home = new Map(visits.toReversed().map((visit) => [familyOf(visit), visit.site ?? "no site"]));
  const sites = [...new Set(home.values())].sort();
  if (sites.length < 2) return [];
  return sites.map((site) => ({
    ...trial,
    site,
    whole: trial,
    samples: narrowed(trial.samples, (visit) => home.get(familyOf(visit)) === site),
  }));
}

/** Runs each trial as a part of this job. One whose data cannot support the analysis becomes a note. */
export async function rerunAll(
  context: AnalysisContext,
  trials: Trial[],
  share: number,
  run: (context: AnalysisContext) => Promise<AnalysisResult>,
): Promise<{ reruns: Rerun[]; notes: string[] }> {
  const reruns: Rerun[] = [];
  const notes: string[] = [];
  for (const trial of trials) {
    const part = <Stage extends { label: string; share: number }>(stage: Stage): Stage => ({
      ...stage,
      label: `${trialName(trial)}: ${stage.label}`,
      share: (stage.share * share) / trials.length,
    });
    try {
      const result = await run({
        ...context,
        samples: trial.samples,
        map: (task, shared, chunks, stage) => context.map(task, shared, chunks, part(stage)),
        stream: (task, shared, chunks, stage) => context.stream(task, shared, chunks, part(stage)),
      });
      reruns.push({ trial, result });
    } catch (error) {
      if (!isForUser(error) || error instanceof DatabaseUnavailableError) throw error;
      notes.push(`${trialName(trial)} was left out. ${error.message}`);
    }
  }
  return { reruns, notes };
}

/** Every rerun's notes, since each may have fitted another model. A site does not repeat its study's. */
export function rerunNotes(reruns: Rerun[]): string[] {
  const saidOfStudy = (study: string, note: string): boolean =>
    reruns.some(
      ({ trial, result }) => trial.study === study && trial.site === null && result.notes.includes(note),
    );
  return reruns.flatMap(({ trial, result }) =>
    result.notes
      .filter((note) => trial.site === null || !saidOfStudy(trial.study, note))
      .map((note) => `${trialName(trial)}: ${note}`),
  );
}

export function requireReplication({ reruns, notes }: { reruns: Rerun[]; notes: string[] }): void {
  if (reruns.length === 0) throw new RequestError(`The analysis could not be repeated. ${notes.join(" ")}`);
}
