import type { Condition } from "../cohorts/criteria.ts";
import type { StudyFolderDesign } from "./write-study.ts";

/** What the demo holds. The two studies share their planted effects, so that findings replicate. */

export const NORTH = "demo-north";
const SOUTH = "demo-south";
const [CASES, CONTROLS] = ["demo-cases", "demo-controls"];

const SHARED = {
  atlas: "schaefer100",
  frames: 120,
  kinds: ["sc", "fc", "timeseries", "regional"],
} satisfies Partial<StudyFolderDesign>;

export const DEMO_STUDIES: Record<string, StudyFolderDesign> = {
  [NORTH]: { ...SHARED, visitCount: 280, seed: 1, siteCount: 3, sitePrefix: "North" },
  [SOUTH]: { ...SHARED, visitCount: 160, seed: 2, siteCount: 2, sitePrefix: "South" },
};

/** Both draw on both studies. */
export const DEMO_COHORTS: Record<string, Condition[]> = {
  [CONTROLS]: [{ column: "group", oneOf: ["control"] }],
  [CASES]: [{ column: "group", oneOf: ["case"] }],
};

export interface DemoRun {
  analysis: string;
  /** Studies and cohorts, by name. */
  samples: string[];
  parameters?: Record<string, unknown>;
  /** Runs that take this one as their setting `run`. */
  followedBy?: DemoRun[];
}

/** Settings are lighter than the defaults wherever that keeps the whole demo to about a minute. */
export const DEMO_RUNS: DemoRun[] = [
  {
    analysis: "joint-gcn",
    samples: [NORTH],
    parameters: { repeats: 1, folds: 4, epochs: 40 },
    followedBy: [{ analysis: "joint-gcn-apply", samples: [SOUTH] }],
  },
  { analysis: "quality", samples: [NORTH] },
  { analysis: "quality", samples: [SOUTH] },
  { analysis: "joint-ggm", samples: [NORTH] },
  {
    analysis: "edge-model",
    samples: [NORTH],
    parameters: { permutations: 1000 },
    followedBy: [{ analysis: "replicate", samples: [NORTH, SOUTH] }],
  },
  { analysis: "edge-model", samples: [SOUTH], parameters: { permutations: 1000 } },
  { analysis: "compare", samples: [CONTROLS, CASES], parameters: { permutations: 1000 } },
  { analysis: "trajectories", samples: [NORTH], parameters: { measure: "coupling" } },
  { analysis: "measures", samples: [NORTH], parameters: { densities: [0.1, 0.2], nulls: 2 } },
];
