import type { Region } from "@commissure/graph-db/model";
import { pairEnds } from "@commissure/science/connectome/triangle";
import { type Column, flagColumn, regionColumn, type Table } from "../../results/table.ts";
import type { GroupPairs, Report } from "./report.ts";

const DIGIT_BITS = 11;

/** The positions of the values that are not NaN, largest size first. A radix sort, since there may be millions. */
export function rankBySize(values: Float32Array): Int32Array {
  // Without its sign bit, a float's bits order as its size does.
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  let order = new Int32Array(values.length);
  let count = 0;
  for (let at = 0; at < values.length; at++) if (!Number.isNaN(values[at])) order[count++] = at;
  let next = new Int32Array(count);
  for (let shift = 0; shift < 31; shift += DIGIT_BITS) {
    const mask = (0x7fffffff >>> shift) & (2 ** DIGIT_BITS - 1);
    const starts = new Int32Array(mask + 2);
    for (let at = 0; at < count; at++) starts[((~bits[order[at]] >>> shift) & mask) + 1]++;
    for (let digit = 0; digit <= mask; digit++) starts[digit + 1] += starts[digit];
    for (let at = 0; at < count; at++) next[starts[(~bits[order[at]] >>> shift) & mask]++] = order[at];
    [order, next] = [next, order];
  }
  return order.subarray(0, count);
}

export function edgeTable(groups: GroupPairs[], regions: Region[], { scoreMeaning, refits }: Report): Table {
  const pairTotal = groups[0].score.length;
  const joined = (name: keyof GroupPairs): Float32Array => {
    const all = new Float32Array(groups.length * pairTotal);
    for (const [k, group] of groups.entries()) all.set(group[name], k * pairTotal);
    return all;
  };
  const order = rankBySize(joined("score"));
  const ranked = (name: keyof GroupPairs): Float32Array<ArrayBuffer> => {
    const all = joined(name);
    const values = new Float32Array(order.length);
    for (let row = 0; row < order.length; row++) values[row] = all[order[row]];
    return values;
  };
  const ends = pairEnds(regions.length);
  const group = new Uint8Array(order.length);
  const source = new Int32Array(order.length);
  const target = new Int32Array(order.length);
  for (let row = 0; row < order.length; row++) {
    const k = Math.floor(order[row] / pairTotal);
    group[row] = k + 1;
    source[row] = ends.source[order[row] - k * pairTotal];
    target[row] = ends.target[order[row] - k * pairTotal];
  }
  const stability = (): Column => ({
    name: "stability",
    description: "The share of the refits that declare the edge.",
    values: new Uint8Array(ranked("refitCount")),
    levels: Array.from({ length: refits + 1 }, (_, count) => count / refits),
  });
  return {
    name: "edges",
    description: "Every pair of analysed regions in every group, ranked by the size of its score.",
    columns: [
      { name: "group", description: "The group's position, from 1.", values: group },
      regionColumn("source", regions, source),
      regionColumn("target", regions, target),
      { name: "score", description: scoreMeaning, values: ranked("score") },
      flagColumn(
        "significant",
        "Whether the pair is declared an edge.",
        new Uint8Array(ranked("significant")),
      ),
      {
        name: "psi",
        description: "The evidence of this group alone, as a normal score.",
        values: ranked("psi"),
      },
      { name: "partial_correlation", description: "In this group, from −1 to 1.", values: ranked("partial") },
      ...(refits ? [stability()] : []),
    ],
  };
}
