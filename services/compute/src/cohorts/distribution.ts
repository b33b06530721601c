import type { Phenotype } from "@commissure/graph-db/model";
import { bisectRight, extent, tickStep, ticks } from "d3-array";
import { visitColumn } from "../data/columns.ts";
import { compareLevels, type NumberSummary, summarise } from "./profile.ts";
import type { Selection } from "./selection.ts";

/** A level, or the numbers from `from` up to but not including `to`. */
export interface Bar {
  label: string;
  from: number | null;
  to: number | null;
  candidates: number;
  kept: number;
}

export interface Distribution {
  column: string;
  numeric: boolean;
  bars: Bar[];
  /** The candidates' levels that are too rare to have a bar. */
  levelsLeftOut: number;
  missingCandidates: number;
  missingKept: number;
  /** Of the kept visits. */
  summary: NumberSummary | null;
}

const ROUGH_BAR_COUNT = 20;
/** Numbers with no more distinct values than this, such as a diagnosis code, get a bar each. */
const MOST_CODES = 8;
const MOST_LEVELS = 100;

/** The bars depend on the candidates alone, so they stay in place while criteria change. */
export function distributionOf({ candidates, kept, studies }: Selection, wanted: string): Distribution {
  const { name, numeric, values } = visitColumn(candidates, studies, wanted);
  const levels = Map.groupBy(
    values.filter((value) => value !== null),
    (value) => value,
  );
  const binned = numeric && levels.size > MOST_CODES;
  const { bars, barOf } = binned ? histogramBars([...levels.keys()] as number[]) : levelBars(levels);
  const missing = emptyBar("");
  const staying = new Set(kept);
  for (const [row, value] of values.entries()) {
    const bar = value === null ? missing : barOf(value);
    if (!bar) continue;
    bar.candidates++;
    if (staying.has(candidates[row])) bar.kept++;
  }
  return {
    column: name,
    numeric,
    bars,
    levelsLeftOut: binned ? 0 : levels.size - bars.length,
    missingCandidates: missing.candidates,
    missingKept: missing.kept,
    summary: numeric ? summarise(values.filter((_, row) => staying.has(candidates[row]))) : null,
  };
}

interface Bars {
  bars: Bar[];
  barOf(value: Phenotype): Bar | undefined;
}

function emptyBar(label: string): Bar {
  return { label, from: null, to: null, candidates: 0, kept: 0 };
}

function levelBars(levels: Map<Phenotype, Phenotype[]>): Bars {
  const commonest = [...levels].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_LEVELS);
  const bars = new Map(
    commonest
      .map(([level]) => level)
      .sort(compareLevels)
      .map((level) => [level, emptyBar(String(level))]),
  );
  return { bars: [...bars.values()], barOf: (value) => bars.get(value) };
}

function histogramBars(numbers: number[]): Bars {
  const [least, most] = extent(numbers) as [number, number];
  const step = tickStep(least, most, ROUGH_BAR_COUNT);
  const [start, end] = [least - 2 * step, most + 2 * step];
  const around = ticks(start, end, (end - start) / step);
  const edges = around.slice(bisectRight(around, least) - 1, bisectRight(around, most) + 1);
  const bars = edges
    .slice(1)
    .map((to, at) => ({ ...emptyBar(`${edges[at]} to ${to}`), from: edges[at], to }));
  return { bars, barOf: (value) => bars[bisectRight(edges, value as number) - 1] };
}
