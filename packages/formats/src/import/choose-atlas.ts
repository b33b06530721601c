import { readArrays } from "../arrays/formats.ts";
import {
  type ImportAtlas,
  numberedLabel,
  type RegionOrder,
  regionAt,
  uniqueLabels,
} from "../atlases/atlas.ts";
import { BUILT_IN_ATLASES, builtInAtlas } from "../atlases/built-in.ts";
import { isCounting } from "../atlases/match.ts";
import { readAtlasTable } from "../atlases/user-table.ts";
import { FormatError, inFile, Unanswered } from "../errors.ts";
import { requireRegionCount } from "../limits.ts";
import { readCompanions } from "../scans/companions.ts";
import { chooseArray, type Grid, gridOf, transposed } from "../scans/grid.ts";
import { orderLength, orderOf } from "../scans/read-scan.ts";
import type { ScanSource } from "../scans/scan.ts";
import { asSquare, labelledRows, ROWS_QUESTION, withoutNumbering } from "../scans/shape.ts";
import { baseName, hasFile, readFile } from "./files.ts";
import type { Reading } from "./request.ts";

/** Enough files of each kind that one bad file is outvoted. */
const SAMPLE_FILES = 7;

export async function namedAtlas(name: string, { tree, settings, findings }: Reading): Promise<ImportAtlas> {
  const builtIn = builtInAtlas(name);
  if (builtIn)
    return {
      origin: "built-in",
      name: builtIn.name,
      description: `${builtIn.description} ${builtIn.credit}`,
      regions: builtIn.regions,
    };
  if (!(await hasFile(tree, name))) {
    const names = BUILT_IN_ATLASES.map((atlas) => atlas.name).join(", ");
    throw new FormatError(`The atlas "${name}" is neither a file nor one of ${names}.`);
  }
  const { regions, repairs } = await inFile(name, async () =>
    readAtlasTable(await readFile(tree, name), settings),
  );
  for (const repair of repairs) findings.note("repair", repair, name);
  return {
    origin: "table",
    name: baseName(name),
    description: `The regions listed in ${baseName(name)}.`,
    regions,
  };
}

interface Sample {
  file: string;
  /** Regions by columns, unless nothing in the file tells. */
  grid: Grid;
  oriented: boolean;
  order?: RegionOrder;
}

async function readSample(source: ScanSource, { tree, settings }: Reading): Promise<Sample> {
  const { order } = await readCompanions(tree, { regions: source.companions.regions }, settings);
  return inFile(source.file, async () => {
    const file = await readArrays(await readFile(tree, source.file), settings);
    const given = gridOf(file, chooseArray(file, source, settings), source, settings);
    if (source.kind !== "timeseries") {
      return {
        file: source.file,
        grid: asSquare(given, undefined, settings, file.texts.has("names2")),
        oriented: true,
        order,
      };
    }
    const grid = withoutNumbering(given, undefined);
    const byOrder = order && (grid.columns === orderLength(order) ? "frames" : "regions");
    const rows = labelledRows(grid, undefined) ?? settings.timeseriesRows ?? byOrder;
    return {
      file: source.file,
      grid: rows === "regions" ? transposed(grid) : grid,
      oriented: rows !== undefined,
      order,
    };
  });
}

/** Scans differ in length but not in regions, so the side that never varies holds the regions. */
function orient(samples: Sample[]): Sample[] {
  if (samples.some(({ oriented }) => oriented)) return samples.filter(({ oriented }) => oriented);
  const [rowCounts, columnCounts] = (["rows", "columns"] as const).map(
    (side) => new Set(samples.map(({ grid }) => grid[side])).size,
  );
  if (rowCounts > 2 && columnCounts === 1) return samples;
  if (columnCounts > 2 && rowCounts === 1)
    return samples.map((sample) => ({ ...sample, grid: transposed(sample.grid) }));
  const [{ file, grid }] = samples;
  throw new Unanswered({
    ...ROWS_QUESTION,
    prompt: `${file}: it is ${grid.rows} × ${grid.columns}, and no atlas is named. Are its rows frames or regions?`,
  });
}

/** An atlas for this study alone, from what its files say of their regions. */
export async function ownAtlas(study: string, scans: ScanSource[], reading: Reading): Promise<ImportAtlas> {
  const samples: Sample[] = [];
  let failure: unknown;
  for (const ofKind of Map.groupBy(scans, ({ kind }) => kind).values()) {
    const files = [...new Map(ofKind.map((scan) => [scan.file, scan])).values()];
    const step = Math.ceil(files.length / SAMPLE_FILES);
    for (const source of files.filter((_, at) => at % step === 0)) {
      // A bad file is reported when all are read.
      await readSample(source, reading).then(
        (sample) => samples.push(sample),
        (error) => (failure ??= error),
      );
    }
  }
  if (samples.length === 0) throw failure;
  const bySize = [...Map.groupBy(orient(samples), ({ grid }) => grid.columns).values()];
  const usual = bySize.reduce((most, group) => (group.length > most.length ? group : most));
  const worth = ({ grid: { columnLabels }, order }: Sample): number =>
    Number(Boolean(order?.points)) +
    2 * Number(Boolean(order?.labels ?? (columnLabels && !isCounting(columnLabels))));
  const { file, grid, order } = usual.reduce((best, sample) => (worth(sample) > worth(best) ? sample : best));
  const { labels, points } = await inFile(file, () => {
    requireRegionCount(grid.columns);
    return orderOf(grid, order);
  });
  const names = uniqueLabels(labels ?? Array.from({ length: grid.columns }, (_, at) => numberedLabel(at)));
  const regions = names.map((label, at) => regionAt(label, points?.[at]));
  return {
    origin: "own",
    name: `${study} regions`,
    description: "The regions of this study's own files. It is never pooled with another study.",
    regions,
  };
}
