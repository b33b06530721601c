import type { ArrayFile } from "../arrays/array.ts";
import type { RegionOrder } from "../atlases/atlas.ts";
import { isCounting, type RegionMatcher } from "../atlases/match.ts";
import { FormatError } from "../errors.ts";
import type { Settings } from "../import/settings.ts";
import { requireRegionCount } from "../limits.ts";
import type { Context } from "./companions.ts";
import { chooseArray, type Grid, gridOf } from "./grid.ts";
import { readMatrix } from "./matrix.ts";
import { PER_WAYTOTAL, perWaytotal, scMeasureNamedBy } from "./sc-measure.ts";
import type { Scan, ScanSource } from "./scan.ts";
import { asSeries, asSquare } from "./shape.ts";
import { readTimeseries } from "./timeseries.ts";

export function orderLength(order: RegionOrder | undefined): number | undefined {
  return (order?.labels ?? order?.points)?.length;
}

/** A file's own labels come before its regions file, unless they only count. */
export function orderOf({ columns, columnLabels }: Grid, order: RegionOrder | undefined): RegionOrder {
  if (order && orderLength(order) !== columns) {
    throw new FormatError(`it has ${columns} regions, but its regions file lists ${orderLength(order)}.`);
  }
  const labels = columnLabels && !(order && isCounting(columnLabels)) ? columnLabels : order?.labels;
  return { labels, points: order?.points };
}

function measureOf(
  file: ArrayFile,
  variable: string,
  source: ScanSource,
  settings: Settings,
): string | undefined {
  // An exported stack names each array's measure beside it.
  const stated = source.measure ?? file.texts.get(`${variable}_measure`)?.[0];
  if (source.kind === "sc") return stated ?? scMeasureNamedBy(source.file, variable, settings);
  return stated === "r" || stated === "z" ? stated : undefined;
}

export function readScan(
  file: ArrayFile,
  source: ScanSource,
  context: Context,
  matcher: RegionMatcher,
  settings: Settings,
): Scan {
  const array = chooseArray(file, source, settings);
  const given = gridOf(file, array, source, settings);
  const { kind } = source;
  const series =
    kind === "timeseries"
      ? asSeries(given, matcher, orderLength(context.order) ?? matcher.size, settings)
      : undefined;
  let grid = series?.grid ?? asSquare(given, matcher, settings, file.texts.has("names2"));
  requireRegionCount(grid.columns);
  if (context.waytotal) grid = perWaytotal(grid, context.waytotal);
  const { positions, ...alignment } = matcher.align(grid.columns, orderOf(grid, context.order));
  const read =
    kind === "timeseries"
      ? readTimeseries(grid, positions, context.censored)
      : readMatrix(grid, positions, kind, settings);

  return {
    frames: context.frames,
    ...read,
    ...alignment,
    measure: context.waytotal ? PER_WAYTOTAL : measureOf(file, array.name, source, settings),
    motion: context.motion,
    repetitionTime: context.repetitionTime,
    rows: series?.rows,
    repairs: [
      ...(file.repairs ?? []),
      ...(context.waytotal ? ["Each seed's counts were divided by its waytotal."] : []),
      ...alignment.repairs,
      ...read.repairs,
    ],
  };
}
