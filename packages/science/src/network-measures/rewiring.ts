import type { Random } from "../random/random.ts";
import type { EdgeList } from "./graph.ts";

/** Each attempt takes two edges, so at this rate few edges stay where they were. */
const ATTEMPTS_PER_EDGE = 5;

/**
 * Endless random graphs with the same degrees and the same weights, by Maslov and Sneppen's swaps. Each
 * continues from the last and reuses its arrays.
 */
export function* rewiredGraphs(
  nodeCount: number,
  edges: EdgeList,
  random: Random,
): Generator<EdgeList, never> {
  const source = Int32Array.from(edges.source);
  const target = Int32Array.from(edges.target);
  const linked = new Uint8Array(nodeCount * nodeCount);
  for (let node = 0; node < nodeCount; node++) linked[node * nodeCount + node] = 1;
  for (let edge = 0; edge < source.length; edge++) {
    linked[source[edge] * nodeCount + target[edge]] = linked[target[edge] * nodeCount + source[edge]] = 1;
  }
  swapEnds(nodeCount, source, target, linked, random);
  for (;;) {
    swapEnds(nodeCount, source, target, linked, random);
    yield { source, target, weight: edges.weight };
  }
}

function swapEnds(
  size: number,
  source: Int32Array,
  target: Int32Array,
  linked: Uint8Array,
  random: Random,
): void {
  const drawsPerValue = (2 * source.length) / 2 ** 31;
  for (let round = 0; round < ATTEMPTS_PER_EDGE; round++) {
    for (let first = 0; first < source.length; first++) {
      // One draw picks the other edge and its direction, without a branch to mispredict.
      const draw = ((random.bits() >>> 1) * drawsPerValue) | 0;
      const second = draw >> 1;
      const a = source[first];
      const b = target[first];
      const c = target[second] + (draw & 1) * (source[second] - target[second]);
      const d = source[second] + target[second] - c;
      if (linked[a * size + d] | linked[c * size + b]) continue;
      linked[a * size + b] = linked[b * size + a] = linked[c * size + d] = linked[d * size + c] = 0;
      linked[a * size + d] = linked[d * size + a] = linked[c * size + b] = linked[b * size + c] = 1;
      source[first] = d;
      target[first] = a;
      source[second] = c;
      target[second] = b;
    }
  }
}
