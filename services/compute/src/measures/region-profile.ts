import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { Database } from "@commissure/graph-db/database";
import type { Atlas, Cohort, Layer, Study, Visit } from "@commissure/graph-db/model";
import { observedMean } from "@commissure/science/edge-model/outcomes";
import { defaultSplineDf } from "@commissure/science/statistics/spline";
import { type AgeEffect, ageModel, type Curve } from "@commissure/science/trajectories/age-curve";
import { selectionOf } from "../cohorts/cohorts.ts";
import { screenStudy } from "../cohorts/screening.ts";
import { catalogued, cataloguedVisits } from "../data/catalogue.ts";
import { steadySample } from "../data/steady-sample.ts";
import { FEWEST_VISITS, nestingOf, recordedCovariates, variableOf } from "../models/frame.ts";
import { type Family, MEASURES, type MeasureName, measuresOf } from "./catalogue.ts";
import { type MeasureContext, type VisitMeasures, visitMeasures } from "./kept.ts";
import type { MeasureSettings } from "./settings.ts";

/** A quick look at one region, worked out while the request waits. The limits below keep that short. */

const MOST_VISITS = 300;
const QUICK_DENSITY = 0.15;

export interface RegionMeasure {
  name: MeasureName;
  /** Null for coupling, which joins the two. */
  modality: Layer | null;
  description: string;
  value: number;
}

export interface QuickCurve extends RegionMeasure {
  /** Null where too few ages are known. */
  fit: (AgeEffect & Curve) | null;
  points: { visit: Visit; value: number }[];
}

function inline(db: Database): MeasureContext {
  return {
    db,
    signal: new AbortController().signal,
    requireMemory: () => {},
    map: (task, shared, chunks) =>
      Array.fromAsync(chunks, async (chunk) => {
        await yieldToOthers();
        return task.run(shared, chunk, () => {});
      }),
  };
}

function quickSettings(modality: Layer | null): MeasureSettings {
  return { modality: modality ?? "fc", densities: [QUICK_DENSITY], weighted: true, nulls: 0 };
}

const needsOf = (modality: Layer | null): Layer[] => (modality ? [modality] : ["sc", "fc"]);

const SOURCES = ["sc", "fc", null] as const;

export async function regionMeasures(
  db: Database,
  visit: Visit,
  atlas: Atlas,
  region: number,
): Promise<RegionMeasure[]> {
  const found: RegionMeasure[] = [];
  for (const modality of SOURCES.filter((source) =>
    needsOf(source).every((kind) => visit.kinds.includes(kind)),
  )) {
    const families: Family[] = modality
      ? ["connectivity", "paths", "neighbourhood", "modules"]
      : ["coupling"];
    const measures = await visitMeasures(
      inline(db),
      { visits: [visit], atlas },
      families,
      quickSettings(modality),
      0,
    );
    for (const name of families.flatMap(measuresOf).filter((each) => MEASURES[each].shape === "regions")) {
      found.push({
        name,
        modality,
        description: MEASURES[name].description,
        value: measures.area(name, 0)[region],
      });
    }
  }
  return found;
}

function quickFit(studies: Study[], points: QuickCurve["points"]): Pick<QuickCurve, "fit" | "points"> {
  const aged = points.filter(({ visit }) => visit.age !== null);
  const { columns } = recordedCovariates({ studies, visits: aged.map(({ visit }) => visit), excluded: [] }, [
    "sex",
    "motion",
  ]);
  const usable = aged.filter(({ visit }) =>
    columns.every((column) => visit[column as "sex" | "motion"] !== null),
  );
  if (usable.length < FEWEST_VISITS) return { fit: null, points: aged };
  const frame = { studies, visits: usable.map(({ visit }) => visit), excluded: [] };
  const sample = {
    ...nestingOf(frame.visits),
    age: Float64Array.from(frame.visits, (visit) => visit.age as number),
    covariates: [...columns, "site"].map((column) => variableOf(frame, column)),
    df: defaultSplineDf(new Set(frame.visits.map((visit) => visit.participantKey)).size),
  };
  const fit = ageModel(sample, [...usable.keys()])(usable.map(({ value }) => value));
  if (!fit) return { fit: null, points: aged };
  const adjusted = fit.adjusted();
  return {
    fit: { ...fit.effect, ...fit.curve() },
    points: usable.map(({ visit }, row) => ({ visit, value: adjusted[row] })),
  };
}

interface MeasuredSample {
  name: MeasureName;
  modality: Layer | null;
  visits: Visit[];
  measures: VisitMeasures;
}

async function measureSamples(db: Database, owner: Study | Cohort, atlas: Atlas): Promise<MeasuredSample[]> {
  const { kept } = await ("studyIds" in owner
    ? selectionOf(db, owner)
    : screenStudy(db, owner, await cataloguedVisits(db, owner.id)));
  const samples = SOURCES.map(async (modality) => {
    const visits = steadySample(kept, needsOf(modality), MOST_VISITS);
    const name: MeasureName = modality ? "strength" : "coupling";
    const families = [MEASURES[name].family];
    const measures = await visitMeasures(inline(db), { visits, atlas }, families, quickSettings(modality), 0);
    return { name, modality, visits, measures };
  });
  return (await Promise.all(samples)).filter(({ visits }) => visits.length > 0);
}

/** The region's SC strength, FC strength and coupling against age, in a steady sample of the visits. */
export async function regionCurves(
  db: Database,
  { owner, studies, atlas }: { owner: Study | Cohort; studies: Study[]; atlas: Atlas },
  region: number,
): Promise<QuickCurve[]> {
  const samples = await catalogued(
    db,
    `region curves ${owner.id}`,
    studies.map(({ id }) => id),
    () => measureSamples(db, owner, atlas),
    ({ length }) => length * MOST_VISITS,
  );
  return samples.map(({ name, modality, visits, measures }) => {
    const points = visits
      .map((visit, row) => ({ visit, value: measures.at(name, row, 0)[region] }))
      .filter(({ value }) => !Number.isNaN(value));
    const value = observedMean(points.map((point) => point.value));
    return { name, modality, description: MEASURES[name].description, value, ...quickFit(studies, points) };
  });
}
