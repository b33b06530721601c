import type { Region, Study, Visit } from "@commissure/graph-db/model";
import { type Point, pairDistances } from "@commissure/science/connectome/distance";
import { pairEnds } from "@commissure/science/connectome/triangle";
import type { Outcomes } from "@commissure/science/edge-model/fit";
import {
  type DistanceBand,
  distanceBands,
  type MotionCorrelations,
  motionCorrelations,
} from "@commissure/science/quality/motion";
import { concatenate, median, spearman } from "@commissure/science/statistics/descriptive";
import { buildDesign } from "@commissure/science/statistics/design";
import { benjaminiHochberg } from "@commissure/science/statistics/multiple-testing";
import { visitColumn } from "../../data/columns.ts";
import type { JobContext } from "../../jobs/context.ts";
import type { Task } from "../../jobs/task.ts";
import { ranges } from "../../models/outcomes.ts";
import { flagColumn, regionColumn, type Table } from "../../results/table.ts";
import type { ScanSet } from "./flags.ts";

/** The run's artifact `motion`. */
export type MotionEffect = {
  participantCount: number;
  covariates: string[];
  medianMagnitude: number;
  significantShare: number;
  /** Spearman's correlation of r with distance, or null where the atlas has no coordinates. */
  distanceDependence: number | null;
  bands: DistanceBand[];
};

interface Shared {
  fc: Outcomes;
  motion: Float64Array;
  covariates: Float64Array[];
}

const FEWEST_PEOPLE = 10;
const FALSE_DISCOVERY_RATE = 0.05;
const BAND_COUNT = 20;
const CHUNK_COUNT = 8;

export const correlateMotion: Task<Shared, { first: number; end: number }, MotionCorrelations> = {
  name: "quality.motion",
  // As in `describeScans`, the work is smaller than its input.
  local: true,
  run: ({ fc, motion, covariates }, range) => motionCorrelations(fc, motion, covariates, range),
};

/** One visit per person keeps the rows independent. Unknown age or sex excludes only where most have one. */
function chooseRows(visits: Visit[]): { rows: number[]; names: string[] } {
  const moving = [...visits.keys()].filter((row) => visits[row].motion !== null);
  const names = (["age", "sex"] as const).filter(
    (name) => moving.filter((row) => visits[row][name] !== null).length > moving.length / 2,
  );
  const complete = moving.filter((row) => names.every((name) => visits[row][name] !== null));
  const rows = [...Map.groupBy(complete, (row) => visits[row].participantKey).values()].map(
    ([first]) => first,
  );
  return { rows, names: [...names, "site"] };
}

/** Null where too few people have motion, or it cannot be told from the covariates. It overwrites the stack. */
export async function motionEffect(
  context: JobContext,
  { visits, atlas, stack }: ScanSet,
  studies: Study[],
): Promise<{ effect: MotionEffect; table: Table } | null> {
  const { rows, names } = chooseRows(visits);
  if (rows.length < FEWEST_PEOPLE) return null;
  const width = stack.rowLength;
  for (const [to, row] of rows.entries()) stack.values.copyWithin(to * width, row * width, (row + 1) * width);
  const chosen = rows.map((row) => visits[row]);
  const variables = names.map((name) => ({
    name,
    values: visitColumn(chosen, studies, name).values.map((value) => value ?? "unknown"),
  }));
  const covariates = buildDesign(rows.length, variables).columns.slice(1);
  const shared = {
    fc: { values: stack.values.subarray(0, rows.length * width), width },
    motion: Float64Array.from(chosen, (visit) => visit.motion as number),
    covariates: covariates.map((column) => column.values),
  };
  const parts = await context.map(correlateMotion, shared, ranges(width, Math.ceil(width / CHUNK_COUNT)), {
    label: "Relating motion to FC",
    share: 0.4,
  });
  const [r, p, n] = (["r", "p", "n"] as const).map((field) => concatenate(parts.map((part) => part[field])));

  const tested = [...r.keys()].filter((pair) => !Number.isNaN(r[pair]));
  if (tested.length === 0) return null;
  const significant = Uint8Array.from(benjaminiHochberg(p), (q) => Number(q <= FALSE_DISCOVERY_RATE));
  const distances = pairDistances(atlas.regions.map(placeOf));
  const placed = tested.filter((pair) => !Number.isNaN(distances[pair]));
  const [lengths, correlations] = [distances, r].map((values) => placed.map((pair) => values[pair]));
  const dependence = spearman(lengths, correlations);
  const { source, target } = pairEnds(atlas.regions.length);
  return {
    effect: {
      participantCount: rows.length,
      covariates: [...new Set(covariates.map((column) => column.term))],
      medianMagnitude: median(tested.map((pair) => Math.abs(r[pair]))),
      significantShare: tested.filter((pair) => significant[pair]).length / tested.length,
      distanceDependence: Number.isNaN(dependence) ? null : dependence,
      bands: distanceBands(lengths, correlations, BAND_COUNT),
    },
    table: {
      name: "motion",
      description: "The relation of each pair's FC to head motion, across people.",
      columns: [
        regionColumn("source", atlas.regions, source),
        regionColumn("target", atlas.regions, target),
        { name: "distance", description: "Between the regions' centres, in millimetres.", values: distances },
        {
          name: "r",
          description: "Partial correlation of Fisher z with mean framewise displacement.",
          values: r,
        },
        { name: "p", description: "Two-sided, uncorrected.", values: p },
        flagColumn("significant", `At a false discovery rate of ${FALSE_DISCOVERY_RATE}.`, significant),
        { name: "n", description: "The people who have this pair.", values: n },
      ],
    },
  };
}

function placeOf({ x, y, z }: Region): Point {
  return { x: x ?? Number.NaN, y: y ?? Number.NaN, z: z ?? Number.NaN };
}
