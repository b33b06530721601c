import { measurementsOfVisits } from "@commissure/graph-db/measurements";
import type { Atlas, Measurement, MeasurementKind, Visit } from "@commissure/graph-db/model";
import { pairCount, pairEnds, pairIndex } from "@commissure/science/connectome/triangle";
import {
  autocorrelationTime,
  impliedFrames,
  type Scans,
} from "@commissure/science/joint-ggm/participants/plan";
import { mean } from "@commissure/science/statistics/descriptive";
import { loadSeries, loadStack, type Stack } from "../../data/matrices.ts";
import { RequestError } from "../../errors.ts";
import type { JobContext } from "../../jobs/context.ts";
import { sharedFloats } from "../../models/outcomes.ts";
import type { Parameters } from "./parameters.ts";
import type { Input, Selection } from "./selection.ts";
import { correlateTask } from "./tasks.ts";

/** One row for each member of the selection, on its regions. */
export type Data = { values: Float32Array[] } | { scans: Scans };

/** Autocorrelation only sizes the conditioning sets, so a few series tell enough. */
const SAMPLED_SERIES = 12;
const SERIES_PER_LOAD = 256;
const FEWEST_REGIONS = 3;

/** Where each pair of the kept regions lies in a triangle of the whole atlas. */
export function atlasPairs(regions: number[], regionCount: number): Int32Array {
  const { source, target } = pairEnds(regions.length);
  for (let pair = 0; pair < source.length; pair++) {
    source[pair] = pairIndex(regionCount, regions[source[pair]], regions[target[pair]]);
  }
  return source;
}

function rowsOf({ values, rowLength }: Pick<Stack, "values" | "rowLength">): Float32Array[] {
  return Array.from({ length: values.length / rowLength }, (_, row) =>
    values.subarray(row * rowLength, (row + 1) * rowLength),
  );
}

/** Empty rows that threads can share. */
export function sharedRows(count: number, rowLength: number): Float32Array[] {
  return rowsOf({ values: sharedFloats(count * rowLength), rowLength });
}

/** Moves the wanted positions, which rise, to the front of each row. */
function narrow(rows: Float32Array[], positions: ArrayLike<number>): Float32Array[] {
  return rows.map((row) => {
    if (positions.length === row.length) return row;
    for (let at = 0; at < positions.length; at++) row[at] = row[positions[at]];
    return row.subarray(0, positions.length);
  });
}

function withoutGaps(rows: Float32Array[], selection: Selection): Float32Array[] {
  const complete = rows.map((row) => Number.isFinite(mean(row)));
  selection.exclude((_, person) => !complete[person], "Some values are missing");
  selection.requireSizes();
  if (selection.regions.length < FEWEST_REGIONS) {
    throw new RequestError(
      `Fewer than ${FEWEST_REGIONS} regions are left. A region needs a value for nine in ten people, and no value that most of a group share.`,
    );
  }
  return rows.filter((_, person) => complete[person]);
}

/** Whether over half of the values are the same, as with counts that are mostly zero. Ranks cannot make those normal. */
function isMostlyTied(values: number[]): boolean {
  const middle = Float32Array.from(values).sort()[values.length >> 1];
  return 2 * values.filter((value) => value === middle).length > values.length;
}

async function loadRegional(context: JobContext, atlas: Atlas, selection: Selection): Promise<Data> {
  const { members } = selection;
  const rows = rowsOf(
    await loadStack(
      context,
      members.map(({ visit }) => visit),
      atlas,
      "regional",
    ),
  );
  const groups = [...Map.groupBy(rows, (_, person) => members[person].group).values()];
  selection.regions = selection.regions.filter((region) =>
    groups.every((group) => !isMostlyTied(group.map((row) => row[region]))),
  );
  return { values: withoutGaps(narrow(rows, selection.regions), selection) };
}

/** For time series whose stored FC is not their own correlation matrix. */
async function correlateAll(
  context: JobContext,
  visits: Visit[],
  regionCount: number,
): Promise<Float32Array[]> {
  context.requireMemory(4 * visits.length * pairCount(regionCount));
  const rows = sharedRows(visits.length, pairCount(regionCount));
  for (let start = 0; start < visits.length; start += SERIES_PER_LOAD) {
    const series = await loadSeries(context, visits.slice(start, start + SERIES_PER_LOAD));
    const stage = { label: "Correlating time series", share: (0.2 * series.length) / visits.length };
    const triangles = await context.map(
      correlateTask,
      regionCount,
      series.map(({ values }) => values),
      stage,
    );
    for (const [at, triangle] of triangles.entries()) rows[start + at].set(triangle);
  }
  return rows;
}

function refuseThresholded(correlations: Float32Array[]): void {
  const sampled = correlations.filter((_, person) => person % Math.ceil(correlations.length / 50) === 0);
  if (sampled.some((row) => row.filter((value) => value === 0).length > 2 + 0.1 * row.length)) {
    throw new RequestError(
      "The FC matrices look thresholded: over a tenth of the values are exactly zero. Partial correlations need the full matrices of Pearson r or Fisher z, or the time series.",
    );
  }
}

type Lookup = (visit: Visit, kind: MeasurementKind) => Measurement | undefined;

async function loadScans(
  context: JobContext,
  atlas: Atlas,
  selection: Selection,
  input: Input,
  find: Lookup,
): Promise<Data> {
  const regionCount = atlas.regions.length;
  const wanted = selection.members.map(({ visit }) => visit);
  const stored = input === "fc" || wanted.every((visit) => find(visit, "fc")?.derived);
  const rows = stored
    ? rowsOf(await loadStack(context, wanted, atlas, "fc-r"))
    : await correlateAll(context, wanted, regionCount);
  const correlations = withoutGaps(narrow(rows, atlasPairs(selection.regions, regionCount)), selection);
  const visits = selection.members.map(({ visit }) => visit);
  const frames = visits.map((visit) => find(visit, input)?.frames ?? Number.POSITIVE_INFINITY);
  const fewestFrames = frames.reduce((a, b) => Math.min(a, b));
  if (input === "fc") {
    refuseThresholded(correlations);
    const implied = impliedFrames(correlations);
    return { scans: { correlations, fewestFrames, independentFrames: frames.map(() => implied) } };
  }
  const sample = await loadSeries(
    context,
    visits.filter((_, at) => at % Math.ceil(visits.length / SAMPLED_SERIES) === 0),
  );
  const time = mean(sample.map(({ values }) => autocorrelationTime(values, regionCount)));
  return {
    scans: { correlations, fewestFrames, independentFrames: frames.map((count) => (count - 1) / time) },
  };
}

/** Finishes the selection, which depends on what each visit lacks, and loads its members. */
export async function loadData(
  context: JobContext,
  atlas: Atlas,
  selection: Selection,
  input: Input,
  parameters: Parameters,
): Promise<Data> {
  const measurements = await measurementsOfVisits(
    context.db,
    selection.members.map(({ visit }) => visit.id),
  );
  const byVisit = Map.groupBy(measurements, ({ visitId }) => visitId);
  const find: Lookup = (visit, kind) =>
    byVisit.get(visit.id)?.find((measurement) => measurement.kind === kind);
  selection.requireComplete((visit) => find(visit, input) as Measurement);
  selection.keepIndependent(parameters);
  selection.requireSizes();
  return input === "regional"
    ? loadRegional(context, atlas, selection)
    : loadScans(context, atlas, selection, input, find);
}
