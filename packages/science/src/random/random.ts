import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

type Sequence = { length: number; [index: number]: unknown };

export interface Random {
  /** Uniform on [0, 1). */
  uniform(): number;
  normal(): number;
  /** 32 random bits, as a signed integer. Several times cheaper than the others. */
  bits(): number;
  /** Uniform on 0 … count − 1. */
  below(count: number): number;
  /** Shuffles in place and returns its argument. */
  shuffle<List extends Sequence>(list: List): List;
}

/** MurmurHash3's finaliser: neighbouring inputs give unrelated outputs. */
function avalanche(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/**
 * A generator for one stream of one seed, as in `createRandom(seed, repeat, fold)`. Give each chunk of work
 * its own stream, and results do not depend on how chunks are spread over threads.
 */
export function createRandom(seed: number, ...stream: number[]): Random {
  // xoroshiro's own seeding starts small seeds on nearly the same draws, so hash the whole state.
  const generator = xoroshiro128plusFromState(
    [1, 2, 3, 4].map((word) =>
      [seed, ...stream].reduce((state, part) => avalanche(avalanche(state + 0x9e3779b9) ^ part), word),
    ),
  );
  let spareNormal = Number.NaN;
  const uniform = (): number => uniformFloat64(generator);
  const below = (count: number): number => uniformInt(generator, 0, count - 1);
  return {
    uniform,
    below,
    bits: () => generator.next(),
    normal(): number {
      const spare = spareNormal;
      spareNormal = Number.NaN;
      if (!Number.isNaN(spare)) return spare;
      const radius = Math.sqrt(-2 * Math.log(1 - uniform()));
      const angle = 2 * Math.PI * uniform();
      spareNormal = radius * Math.sin(angle);
      return radius * Math.cos(angle);
    },
    shuffle<List extends Sequence>(list: List): List {
      for (let last = list.length - 1; last > 0; last--) {
        const chosen = below(last + 1);
        const held = list[last];
        list[last] = list[chosen];
        list[chosen] = held;
      }
      return list;
    },
  };
}
