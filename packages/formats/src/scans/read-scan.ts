import type { ArrayFile } from "../arrays/array.ts";
import type { RegionOrder } from "../atlases/atlas.ts";
import { isCounting, type RegionMatcher } from "../atlases/match.ts";
import { FormatError } from "../errors.ts";
import type { Settings } from "../import/settings.ts";
import { requireRegionCount } from "../limits.ts";
import type { Context } from "./companions.ts";
import { cellAt, chooseArray, type Grid, gridOf } from "./grid.ts";
import { readMatrix } from "./matrix.ts";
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

/** probtrackx's rows are seeds, and its counts grow with the streamlines sent from each. */
function perStreamlineSent(grid: Grid, waytotal: ArrayLike<number>): Grid {
  const size = grid.rows;
  if (waytotal.length !== size) {
    throw new FormatError(
      `it has ${size} seeds, but the waytotal file beside it has ${waytotal.length} values.`,
    );
  }
  const values = Float64Array.from({ length: size * size }, (_, at) => {
    const seed = Math.floor(at / size);
    return cellAt(grid, seed, at % size) / waytotal[seed];
  });
  return { ...grid, values, offset: 0, rowStride: size, columnStride: 1 };
}

/** QSIRecon and DSI Studio put the measure in the variable's name. */
function measureNamedBy(variable: string): string | undefined {
  const named =
    /((?:sift_|radius\d|n?count|mean_?length|gfa).*)_connectivity$|^(.+) r2r$|^(len|lengths?)$/.exec(
      variable,
    );
  return named?.slice(1).find(Boolean);
}

const LENGTH_WARNING =
  "The SC chosen is a length. Every analysis will take longer tracts for stronger connections.";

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
  if (context.waytotal) grid = perStreamlineSent(grid, context.waytotal);
  const { positions, ...alignment } = matcher.align(grid.columns, orderOf(grid, context.order));
  const read =
    kind === "timeseries"
      ? readTimeseries(grid, positions, context.censored)
      : readMatrix(grid, positions, kind, settings);

  const structural = context.waytotal ? "share of waytotal" : measureNamedBy(array.name);
  // An exported stack names each array's measure beside it.
  const named = file.texts.get(`${array.name}_measure`)?.[0];
  const functional = kind === "fc" && (named === "r" || named === "z") ? named : undefined;
  const measure = source.measure ?? (kind === "sc" ? (named ?? structural) : functional);
  return {
    frames: context.frames,
    ...read,
    ...alignment,
    measure,
    motion: context.motion,
    rows: series?.rows,
    repairs: [
      ...(file.repairs ?? []),
      ...(context.waytotal ? ["Each seed's counts were divided by its waytotal."] : []),
      ...alignment.repairs,
      ...read.repairs,
    ],
    warnings: [
      ...read.warnings,
      ...(kind === "sc" && /len(gth)?/.test(measure ?? "") ? [LENGTH_WARNING] : []),
    ],
  };
}
