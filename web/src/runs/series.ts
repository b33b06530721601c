import { sentenceCase } from "../design/format.ts";
import { settingText } from "./settings.ts";

interface Tried {
  title: string;
  parameters: unknown;
}

/** Runs that follow each other with one analysis and the same data, as refits do, in series. */
export function inSeries<Run extends Tried & { state: string }>(runs: Run[]): Run[][] {
  const series: Run[][] = [];
  for (const run of runs) {
    const last = series.at(-1);
    // A run that has no result must not hide one that has, and one under way shows its progress.
    const folds =
      last?.[0].title === run.title &&
      last[0].state === "SUCCEEDED" &&
      !["QUEUED", "RUNNING"].includes(run.state);
    if (last && folds) last.push(run);
    else series.push([run]);
  }
  return series;
}

/** What tells a run from the others of its series: "Bins 8, 12, 23". */
export function ownSettings(run: Tried, series: Tried[]): string {
  const textIn = ({ parameters }: Tried, name: string): string =>
    settingText((parameters as Record<string, unknown>)[name]);
  const names = new Set(series.flatMap(({ parameters }) => Object.keys(parameters as object)));
  return [...names]
    .filter((name) => series.some((other) => textIn(other, name) !== textIn(run, name)))
    .map((name) => `${sentenceCase(name)} ${textIn(run, name) || "not set"}`)
    .join(" · ");
}
