import "../wide-simd.ts";
import type { ContrastModel } from "@commissure/science/edge-model/contrast";
import { type Effects, fitEffects, type Outcomes, scoreCount } from "@commissure/science/edge-model/fit";
import {
  type NullDistribution,
  nullDistribution,
  type ShuffleProblem,
} from "@commissure/science/edge-model/null-distribution";
import type { Task } from "../../jobs/task.ts";
import { harmoniseTask } from "../../models/harmonise.ts";

interface Range {
  first: number;
  end: number;
}

/** Local, because it writes the scores, which are as large as the data, straight into shared memory. */
export const fitTask: Task<{ edges: Outcomes; model: ContrastModel; scores?: Float32Array }, Range, Effects> =
  {
    name: "edge-model/fit",
    local: true,
    run: ({ edges, model, scores }, range) =>
      fitEffects(edges, model, { ...range, scores: scores?.subarray(range.first * scoreCount(model)) }),
  };

export const shuffleTask: Task<ShuffleProblem, Range, NullDistribution> = {
  name: "edge-model/shuffle",
  run: (problem, { first, end }) => nullDistribution(problem, first, end),
};

export const tasks = [fitTask, shuffleTask, harmoniseTask];
