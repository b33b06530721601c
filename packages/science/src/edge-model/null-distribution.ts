import { floats, kernels, roundUp, view, withArena } from "../kernels/runtime.ts";
import { createRandom } from "../random/random.ts";
import { componentFinder } from "./components.ts";
import type { ContrastModel } from "./contrast.ts";
import { scoreCount } from "./fit.ts";
import { createShuffler, type Shuffler } from "./shuffles.ts";

/** assembly/permutation.ts describes the arguments. */
interface PermutationKernels {
  quantiseScores(scores: number, rough: number, count: number): void;
  quantiseDesigns(designs: number, panels: number, shuffles: number, columns: number, depth: number): void;
  scanShuffles(...addressesAndSizes: number[]): number;
}

export interface ShuffleProblem {
  model: ContrastModel;
  /** From `fitEffects`, for every pair of regions; zero for a pair that was not tested. */
  scores: Float32Array;
  regionCount: number;
  /** The statistic from which an edge joins a component. */
  threshold: number;
  seed: number;
}

/** One value per shuffle. */
export interface NullDistribution {
  largestStatistic: Float32Array;
  /** In edges, over the positive and the negative components. */
  largestComponent: Int32Array;
}

/** Edges pass through kernel memory in blocks of about this many scores, to stay in cache. */
const BLOCK_SCORES = 65_536;
const BATCH_DESIGN_VALUES = 8e6;

/** Shuffles `first` up to `end`. Each has its own random stream, so any split of the work gives the same result. */
export function nullDistribution(problem: ShuffleProblem, first: number, end: number): NullDistribution {
  const shuffler = createShuffler(problem.model);
  const components = componentFinder(problem.regionCount);
  const perShuffle = shuffler.columns * scoreCount(problem.model);
  const batch = Math.min(512, roundUp(BATCH_DESIGN_VALUES / perShuffle, 16));
  const result = {
    largestStatistic: new Float32Array(end - first),
    largestComponent: new Int32Array(end - first),
  };
  for (let start = first; start < end; start += batch) {
    const { largest, passing } = scanBatch(problem, shuffler, start, Math.min(batch, end - start));
    result.largestStatistic.set(largest, start - first);
    for (const [list, pairs] of passing.entries()) {
      const at = start - first + (list >> 1);
      if (pairs.length <= result.largestComponent[at]) continue;
      for (const { length } of components(pairs)) {
        result.largestComponent[at] = Math.max(result.largestComponent[at], length);
      }
    }
  }
  return result;
}

/** `passing` has two lists of pairs for each shuffle: those above the threshold, and those below its negative. */
function scanBatch(
  { model, scores, threshold, seed }: ShuffleProblem,
  { columns, cap, draw }: Shuffler,
  first: number,
  count: number,
): { largest: Float32Array; passing: number[][] } {
  const length = scoreCount(model);
  const edgeCount = scores.length / length;
  const depth = roundUp(length, 8);
  const shuffles = roundUp(count, 16);
  const block = Math.max(16, roundUp(BLOCK_SCORES / depth, 4));
  return withArena((allocate) => {
    const designs = allocate(4 * shuffles * columns * depth);
    const panels = allocate(2 * shuffles * depth);
    const exact = allocate(4 * block * depth);
    const rough = allocate(2 * block * depth);
    const largest = allocate(4 * shuffles);
    const limits = allocate(4 * shuffles);
    const tile = allocate(256);
    const pairs = allocate(8 * block * shuffles);
    const kernel = kernels<PermutationKernels>();
    for (let shuffle = 0; shuffle < count; shuffle++) {
      const design = floats(designs + 4 * shuffle * columns * depth, columns * depth);
      draw(createRandom(seed, first + shuffle), design, depth);
    }
    kernel.quantiseDesigns(designs, panels, shuffles, columns, depth);
    // The shuffles that only fill the last panel must never become candidates.
    view(Int32Array, limits, shuffles).fill(1, count);

    const passing = Array.from({ length: 2 * count }, (): number[] => []);
    const blockScores = floats(exact, block * depth);
    const found = view(Int32Array, pairs, 2 * block * shuffles);
    for (let start = 0; start < edgeCount; start += block) {
      const edges = Math.min(block, edgeCount - start);
      for (let edge = 0; edge < edges; edge++) {
        blockScores.set(scores.subarray((start + edge) * length, (start + edge + 1) * length), edge * depth);
      }
      blockScores.fill(0, edges * depth);
      kernel.quantiseScores(exact, rough, block * depth);
      const inputs = [exact, rough, roundUp(edges, 4), designs, panels, shuffles, columns, depth];
      const hits = kernel.scanShuffles(...inputs, cap, threshold, largest, limits, tile, pairs);
      for (let hit = 0; hit < 2 * hits; hit += 2) {
        const edge = found[hit + 1];
        passing[2 * found[hit] + Number(edge < 0)].push(start + (edge < 0 ? ~edge : edge));
      }
    }
    return { largest: floats(largest, count).slice(), passing };
  });
}
