import { pairEnds } from "../connectome/triangle.ts";

/** The pairs of networks, each with itself included: (0,0), (0,1), …, (1,1), … */
export interface Blocks {
  networks: string[];
  ends: [number, number][];
  /** The block of each pair of regions, or −1 where a region has no network. */
  ofPair: Int32Array;
  /** The network of each region, or −1. */
  ofRegion: Int32Array;
}

export function networkBlocks(networkOfRegion: (string | null)[]): Blocks {
  const networks = [...new Set(networkOfRegion)].filter((name) => name !== null);
  const ofRegion = Int32Array.from(networkOfRegion, (name) => (name === null ? -1 : networks.indexOf(name)));
  const ends = networks.flatMap((_, a) =>
    networks.slice(a).map((_, step): [number, number] => [a, a + step]),
  );
  const { source, target } = pairEnds(ofRegion.length);
  const ofPair = source.map((region, pair) => {
    const a = Math.min(ofRegion[region], ofRegion[target[pair]]);
    const b = Math.max(ofRegion[region], ofRegion[target[pair]]);
    return a < 0 ? -1 : a * networks.length - (a * (a - 1)) / 2 + b - a;
  });
  return { networks, ends, ofPair, ofRegion };
}

/** Each block's mean over its observed pairs; NaN where it has none. */
export function blockMeans(triangle: Float32Array, { ends, ofPair }: Blocks): Float64Array {
  const totals = new Float64Array(ends.length);
  const counts = new Int32Array(ends.length);
  for (let pair = 0; pair < triangle.length; pair++) {
    if (ofPair[pair] < 0 || Number.isNaN(triangle[pair])) continue;
    totals[ofPair[pair]] += triangle[pair];
    counts[ofPair[pair]]++;
  }
  return totals.map((total, block) => total / counts[block]);
}
