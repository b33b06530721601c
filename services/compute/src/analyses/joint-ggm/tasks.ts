import { correlateSeries } from "@commissure/science/connectome/correlation";
import { DataError } from "@commissure/science/errors";
import type { Change } from "@commissure/science/joint-ggm/changes/change";
import { estimateEdges, type Settings } from "@commissure/science/joint-ggm/edges/methods";
import { type ChangeEvidence, fitJointGgm } from "@commissure/science/joint-ggm/fit";
import type { PenaltyName } from "@commissure/science/joint-ggm/lasso/penalties";
import {
  type Candidate,
  lassoGrid,
  lassoPath,
  scorePath,
} from "@commissure/science/joint-ggm/lasso/selection";
import type { Lambdas } from "@commissure/science/joint-ggm/lasso/solver";
import {
  type Block,
  type BlockInput,
  type BlockTests,
  testBlock,
} from "@commissure/science/joint-ggm/participants/blocks";
import { participantEvidence } from "@commissure/science/joint-ggm/participants/evidence";
import { personalPartials } from "@commissure/science/joint-ggm/participants/partials";
import {
  type Conditioning,
  planConditioning,
  type Scans,
} from "@commissure/science/joint-ggm/participants/plan";
import { regionalEvidence } from "@commissure/science/joint-ggm/regional";
import type { Roster } from "@commissure/science/joint-ggm/roster";
import { createLayout } from "@commissure/science/joint-ggm/summaries/layout";
import { type NetworkSummaries, summariseNetworks } from "@commissure/science/joint-ggm/summaries/networks";
import type { Task } from "../../jobs/task.ts";
import type { Data } from "./load.ts";

export interface Problem {
  data: Data;
  settings: Settings;
}

/** Everyone, or those in one refit, with their tests where the data are scans. */
export interface Subset {
  roster: Roster;
  blocks: BlockTests[];
}

/** Triangles on the analysed regions. */
export interface GroupEstimate {
  score: Float32Array;
  psi: Float32Array;
  partial: Float32Array;
  margin: Float32Array;
  /** The declared pairs, the surest first. */
  edges: number[];
}

export interface Estimate {
  groups: GroupEstimate[];
  controlled: Change[];
  exploratory: Change[];
}

function evidenceOf({ data, settings: { ordered } }: Problem, { roster, blocks }: Subset): ChangeEvidence {
  if ("values" in data) return regionalEvidence(data.values, roster, ordered);
  return participantEvidence(data.scans, roster, blocks, ordered);
}

function flagged(flags: Uint8Array): number[] {
  const pairs: number[] = [];
  for (let pair = flags.indexOf(1); pair >= 0; pair = flags.indexOf(1, pair + 1)) pairs.push(pair);
  return pairs;
}

export const correlateTask: Task<number, Float32Array, Float32Array> = {
  name: "joint-ggm/correlate",
  local: true,
  run: (regionCount, series) => correlateSeries(series, regionCount),
};

export const planTask: Task<Scans, Roster, Conditioning> = {
  name: "joint-ggm/plan",
  run: planConditioning,
};

export const partialsTask: Task<Conditioning, Float32Array[], Float32Array[]> = {
  name: "joint-ggm/partials",
  run: personalPartials,
};

export const blockTask: Task<BlockInput, Block, BlockTests[]> = {
  name: "joint-ggm/block",
  run: testBlock,
};

interface PathRequest extends Partial<Lambdas> {
  subset: Subset;
  penalty: PenaltyName;
}

/** A chunk is the position of one λ₂ on the grid. */
export const lassoPathTask: Task<Problem & PathRequest, number, Candidate[]> = {
  name: "joint-ggm/lasso-path",
  run: ({ subset, penalty, lambda1, lambda2, ...problem }, position) => {
    const groups = evidenceOf(problem, subset).matrices();
    const { regionCount } = problem.settings;
    const grid = lassoGrid(groups, regionCount, penalty);
    const lambda1s = lambda1 === undefined ? grid.lambda1 : [lambda1];
    return scorePath(
      lassoPath(groups, regionCount, penalty, lambda1s, lambda2 ?? grid.lambda2[position]),
      groups,
    );
  },
};

export const fitTask: Task<Problem, Subset, Estimate> = {
  name: "joint-ggm/fit",
  run: (problem, subset) => {
    const { scores, significant, psi, effect, margin, ...changes } = fitJointGgm(
      evidenceOf(problem, subset),
      problem.settings,
    );
    const groups = scores.map((score, k) => {
      const partial = new Float32Array(score.length);
      for (let pair = 0; pair < partial.length; pair++)
        partial[pair] = 1 - 2 / (Math.exp(2 * effect[k][pair]) + 1);
      const surer = (a: number, b: number): number =>
        Math.abs(score[b]) - Math.abs(score[a]) || Math.abs(psi[k][b]) - Math.abs(psi[k][a]);
      const edges = flagged(significant[k]).sort(surer);
      return {
        score: new Float32Array(score),
        psi: new Float32Array(psi[k]),
        partial,
        margin: new Float32Array(margin[k]),
        edges,
      };
    });
    return { groups, ...changes };
  },
};

/** Gives each group's declared pairs. */
export const refitTask: Task<Problem, Subset, number[][]> = {
  name: "joint-ggm/refit",
  run: (problem, subset) => {
    try {
      return estimateEdges(evidenceOf(problem, subset), problem.settings).significant.map(flagged);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      throw new DataError(
        `A refit without a tenth of the people failed; refits=0 skips them. ${error.message}`,
      );
    }
  },
};

/** Takes each region's functional network, and each group's edges. */
export const summaryTask: Task<number[], number[][], NetworkSummaries> = {
  name: "joint-ggm/summarise",
  run: (moduleOf, ranked) => summariseNetworks(createLayout(moduleOf), ranked),
};

export const TASKS: Task[] = [
  correlateTask,
  planTask,
  partialsTask,
  blockTask,
  lassoPathTask,
  fitTask,
  refitTask,
  summaryTask,
];
