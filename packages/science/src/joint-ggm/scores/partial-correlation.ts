import { pairCount } from "../../connectome/triangle.ts";
import { kernels, view, withArena } from "../../kernels/runtime.ts";
import type { Star } from "./conditioning.ts";

interface PartialKernel {
  partialCorrelations(
    out: number,
    triangle: number,
    size: number,
    node: number,
    members: number,
    memberCount: number,
    partners: number,
    partnerCount: number,
    work: number,
  ): void;
}

const LANES = 8;
const ENTRY_BYTES = 8 * LANES;

/**
 * Hands `receive` each matrix's partial correlations for the stars' pairs, star after star. The array is
 * reused. NaN or a size above one means that a matrix is not positive definite.
 */
export function forEachPartials(
  triangles: Float64Array[],
  regionCount: number,
  stars: Star[],
  receive: (partials: Float64Array, matrix: number) => void,
): void {
  const pairs = pairCount(regionCount);
  const total = stars.reduce((count, star) => count + star.partners.length, 0);
  const widest = Math.max(...stars.map((star) => star.members.length));
  const partials = new Float64Array(total);
  withArena((allocate) => {
    const [input, output, work] = [pairs, total, (widest + 3) ** 2].map((n) => allocate(n * ENTRY_BYTES));
    const place = (list: Int32Array): number => {
      const address = allocate(list.byteLength);
      view(Int32Array, address, list.length).set(list);
      return address;
    };
    const lists = stars.map((star) => ({ members: place(star.members), partners: place(star.partners) }));
    for (let first = 0; first < triangles.length; first += LANES) {
      const batch = triangles.slice(first, first + LANES);
      interleave(batch, view(Float64Array, input, pairs * LANES));
      let out = output;
      for (const [at, { node, members, partners }] of stars.entries()) {
        kernels<PartialKernel>().partialCorrelations(
          out,
          input,
          regionCount,
          node,
          lists[at].members,
          members.length,
          lists[at].partners,
          partners.length,
          work,
        );
        out += partners.length * ENTRY_BYTES;
      }
      for (let lane = 0; lane < batch.length; lane++) {
        const lanes = view(Float64Array, output, total * LANES);
        for (let at = 0; at < total; at++) partials[at] = lanes[at * LANES + lane];
        receive(partials, first + lane);
      }
    }
  });
}

function interleave(batch: Float64Array[], lanes: Float64Array): void {
  for (let lane = 0; lane < batch.length; lane++) {
    const triangle = batch[lane];
    for (let pair = 0; pair < triangle.length; pair++) lanes[pair * LANES + lane] = triangle[pair];
  }
}
