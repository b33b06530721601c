import { readMeasurements } from "@commissure/graph-db/measurements";
import type { Atlas, Measurement, Visit } from "@commissure/graph-db/model";
import { fisherZ } from "@commissure/science/connectome/fisher";
import { pairCount } from "@commissure/science/connectome/triangle";
import type { JobContext } from "../jobs/context.ts";

/** SC as imported, FC as correlations or as Fisher z whichever was imported, or one value per region. */
export type Quantity = "sc" | "fc-r" | "fc-z" | "regional";

/** One row per visit, on shared memory so that threads read it without a copy. NaN is missing. */
export interface Stack {
  values: Float32Array;
  rowLength: number;
  measurements: Measurement[];
}

/** Converts FC in place, where it was imported in the other measure. */
export function convertFc(values: Float32Array, imported: string, wanted: "r" | "z"): void {
  if ((imported === "z") === (wanted === "z")) return;
  const convert = wanted === "z" ? fisherZ : Math.tanh;
  for (let i = 0; i < values.length; i++) values[i] = convert(values[i]);
}

/** Loads a quantity for visits that all have it; `Visit.kinds` tells which do. */
export async function loadStack(
  context: Pick<JobContext, "db" | "signal" | "requireMemory">,
  visits: Visit[],
  atlas: Atlas,
  quantity: Quantity,
): Promise<Stack> {
  const kind = quantity === "fc-r" || quantity === "fc-z" ? "fc" : quantity;
  const rowLength = kind === "regional" ? atlas.regions.length : pairCount(atlas.regions.length);
  const bytes = visits.length * rowLength * Float32Array.BYTES_PER_ELEMENT;
  context.requireMemory(bytes);
  const values = new Float32Array(new SharedArrayBuffer(bytes));
  const measurements: Measurement[] = [];
  for await (const { values: row, ...measurement } of readMeasurements(
    context.db,
    visits.map(({ id }) => id),
    kind,
  )) {
    context.signal.throwIfAborted();
    if (kind === "fc") convertFc(row, measurement.measure, quantity === "fc-z" ? "z" : "r");
    values.set(row, measurements.length * rowLength);
    measurements.push(measurement);
  }
  if (measurements.length !== visits.length) throw new RangeError(`Some visits have no ${kind} measurement.`);
  return { values, rowLength, measurements };
}

export interface Series {
  /** Frames × regions by rows, on shared memory. */
  values: Float32Array;
  measurement: Measurement;
}

/** Loads the time series of visits that all have one. */
export async function loadSeries(
  context: Pick<JobContext, "db" | "signal" | "requireMemory">,
  visits: Visit[],
): Promise<Series[]> {
  const series: Series[] = [];
  let bytes = 0;
  for await (const { values: stored, ...measurement } of readMeasurements(
    context.db,
    visits.map(({ id }) => id),
    "timeseries",
  )) {
    context.signal.throwIfAborted();
    bytes += stored.byteLength;
    context.requireMemory((bytes * visits.length) / (series.length + 1));
    const values = new Float32Array(new SharedArrayBuffer(stored.byteLength));
    values.set(stored);
    series.push({ values, measurement });
  }
  if (series.length !== visits.length) throw new RangeError("Some visits have no time series.");
  return series;
}
