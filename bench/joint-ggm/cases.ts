import type { Method, Settings } from "@commissure/science/joint-ggm/edges/methods";
import type { ChangeEvidence } from "@commissure/science/joint-ggm/fit";
import { regionalEvidence } from "@commissure/science/joint-ggm/regional";
import { plainRoster, simulateRegional } from "@commissure/science/joint-ggm/simulation/cohorts";
import { evolvingGraphs, type Topology } from "@commissure/science/joint-ggm/simulation/graphs";
import type { Random } from "@commissure/science/random/random";
import { mean } from "@commissure/science/statistics/descriptive";

export const REGIONS = 264;
export const LEVEL = 0.05;

export interface Setting {
  topology: Topology;
  sizes: number[];
  turnover: number;
  regionCount: number;
}

export function paperSetting(topology: Topology, size: number, turnover = 0.05): Setting {
  return { topology, sizes: new Array(5).fill(size), turnover, regionCount: REGIONS };
}

/** The paper's four settings, then two in which the graphs change six times as fast. */
export const SETTINGS = [
  paperSetting("scale-free", 100),
  paperSetting("scale-free", 200),
  paperSetting("small-world", 100),
  paperSetting("small-world", 200),
  paperSetting("scale-free", 100, 0.3),
  paperSetting("small-world", 100, 0.3),
];

export function nameOf({ topology, sizes, turnover }: Setting): string {
  return `${topology}, n = ${[...new Set(sizes)].join("/")}${turnover > 0.05 ? `, ${100 * turnover}% turnover` : ""}`;
}

export function simulate(
  { topology, sizes, turnover, regionCount }: Setting,
  random: Random,
): { graphs: Float64Array[]; values: Float64Array[] } {
  const graphs = evolvingGraphs(topology, regionCount, sizes.length, turnover, random);
  return { graphs, values: simulateRegional(graphs, sizes, regionCount, random) };
}

export function evidenceOf(values: Float64Array[], { sizes, regionCount }: Setting): ChangeEvidence {
  return regionalEvidence(values, plainRoster(sizes, regionCount), true);
}

export function settingsOf(method: Method, regionCount = REGIONS): Settings {
  return { method, regionCount, ordered: true, level: LEVEL, seed: 1 };
}

/** The means of some fields over the runs, as "0.512 / 0.031". */
export function means<Key extends string>(runs: Record<Key, number>[], ...keys: Key[]): string {
  return keys.map((key) => mean(runs.map((run) => run[key])).toFixed(key === "auc" ? 4 : 3)).join(" / ");
}
