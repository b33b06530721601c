import { type KeptMeasures, keepMeasures, readMeasures } from "@commissure/graph-db/kept-measures";
import type { Atlas, Layer, Visit } from "@commissure/graph-db/model";
import { pairCount } from "@commissure/science/connectome/triangle";
import type { Blocks } from "@commissure/science/network-measures/blocks";
import { loadStack } from "../data/matrices.ts";
import type { JobContext } from "../jobs/context.ts";
import { blocksOf, ranges } from "../models/outcomes.ts";
import { DEFINITIONS, type Family, isSwept, MEASURES, type MeasureName, measuresOf } from "./catalogue.ts";
import { type Measuring, measureTask } from "./measure-visit.ts";
import { type MeasureSettings, risingDensities } from "./settings.ts";

export type MeasureContext = Pick<JobContext, "db" | "signal" | "requireMemory" | "map">;

export interface VisitMeasures {
  /** How many visits had to be measured now; the others had been before. */
  computed: number;
  /** A measure's values at one position of the density sweep. */
  at(name: MeasureName, visit: number, level: number): Float32Array;
  /** The area under its curve across the sweep, divided by the sweep's width. */
  area(name: MeasureName, visit: number): Float64Array;
}

/** Matrices are loaded, measured and stored this many values at a time, so an interrupted job loses little. */
const VALUES_PER_BATCH = 8e6;
const PAIRS_PER_CHUNK = { swept: 5e4, plain: 5e5 };

function keyOf(family: Family, settings: MeasureSettings): string {
  const sweep = isSwept(family) ? [settings.weighted ? "weighted" : "binary", risingDensities(settings)] : [];
  const modality = family === "coupling" ? [] : [settings.modality];
  return [DEFINITIONS, family, ...modality, ...sweep, ...(family === "nulls" ? [settings.nulls] : [])].join(
    " ",
  );
}

function widthOf(name: MeasureName, blocks: Blocks): number {
  return { whole: 1, regions: blocks.ofRegion.length, blocks: blocks.ends.length }[MEASURES[name].shape];
}

function trapezoidWeights(densities: number[]): number[] {
  const span = densities[densities.length - 1] - densities[0];
  return densities.map((at, level) =>
    span ? ((densities[level + 1] ?? at) - (densities[level - 1] ?? at)) / (2 * span) : 1,
  );
}

async function measureBatch(
  context: MeasureContext,
  visits: Visit[],
  atlas: Atlas,
  measuring: Omit<Measuring, "matrices">,
  share: number,
): Promise<KeptMeasures[]> {
  const { families, settings } = measuring;
  const matrices: Measuring["matrices"] = {};
  for (const modality of families.includes("coupling") ? (["sc", "fc"] as Layer[]) : [settings.modality]) {
    matrices[modality] = (await loadStack(context, visits, atlas, modality === "fc" ? "fc-z" : "sc")).values;
  }
  const perChunk =
    PAIRS_PER_CHUNK[families.some(isSwept) ? "swept" : "plain"] / pairCount(atlas.regions.length);
  const chunks = ranges(visits.length, Math.ceil(perChunk));
  const results = await context.map(measureTask, { ...measuring, matrices }, chunks, {
    label: "Measuring networks",
    share,
  });
  return results
    .flat()
    .flatMap((own, visit) =>
      own.map((values, at) => ({ visitId: visits[visit].id, key: keyOf(families[at], settings), values })),
    );
}

/** The visits' measures, computing and keeping those that they do not have yet. `share` is of the job's time. */
export async function visitMeasures(
  context: MeasureContext,
  { visits, atlas }: { visits: Visit[]; atlas: Atlas },
  families: Family[],
  settings: MeasureSettings,
  share: number,
): Promise<VisitMeasures> {
  const blocks = blocksOf(atlas);
  const weights = trapezoidWeights(risingDensities(settings));
  const levelsOf = (family: Family): number[] => (isSwept(family) ? weights : [1]);
  const places = new Map<MeasureName, { key: string; offset: number; width: number }>();
  let valuesPerVisit = 0;
  for (const family of families) {
    let offset = 0;
    for (const name of measuresOf(family)) {
      places.set(name, { key: keyOf(family, settings), offset, width: widthOf(name, blocks) });
      offset += widthOf(name, blocks);
    }
    valuesPerVisit += offset * levelsOf(family).length;
  }
  context.requireMemory(8 * valuesPerVisit * visits.length);

  const known = new Map(visits.map(({ id }) => [id, new Map<string, Float32Array>()]));
  const learn = ({ visitId, key, values }: KeptMeasures): unknown => known.get(visitId)?.set(key, values);
  const keys = families.map((family) => keyOf(family, settings));
  for await (const kept of readMeasures(context.db, [...known.keys()], keys)) learn(kept);
  const lacking = ({ id }: Visit): Family[] => families.filter((_, at) => !known.get(id)?.has(keys[at]));
  const waiting = visits.filter((visit) => lacking(visit).length > 0);
  for (const alike of Map.groupBy(waiting, (visit) => lacking(visit).join()).values()) {
    const measuring = { families: lacking(alike[0]), settings, blocks };
    for (const { first, end } of ranges(
      alike.length,
      Math.ceil(VALUES_PER_BATCH / pairCount(atlas.regions.length)),
    )) {
      const fresh = await measureBatch(
        context,
        alike.slice(first, end),
        atlas,
        measuring,
        (share * (end - first)) / waiting.length,
      );
      await keepMeasures(context.db, fresh);
      for (const kept of fresh) learn(kept);
    }
  }

  const at = (name: MeasureName, visit: number, level: number): Float32Array => {
    const { key, offset, width } = places.get(name) as { key: string; offset: number; width: number };
    const values = known.get(visits[visit].id)?.get(key) as Float32Array;
    const start = (level * values.length) / levelsOf(MEASURES[name].family).length + offset;
    return values.subarray(start, start + width);
  };
  const area = (name: MeasureName, visit: number): Float64Array => {
    const total = new Float64Array(widthOf(name, blocks));
    for (const [level, weight] of levelsOf(MEASURES[name].family).entries()) {
      const values = at(name, visit, level);
      for (let k = 0; k < total.length; k++) total[k] += weight * values[k];
    }
    return total;
  };
  return { computed: waiting.length, at, area };
}
