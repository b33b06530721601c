import type { ProductKernel } from "../../kernels/product.ts";
import { floats, kernels, roundUp, view, withArena } from "../../kernels/runtime.ts";
import { starsOf } from "../scores/conditioning.ts";
import type { Conditioning } from "./plan.ts";
import { notCorrelations } from "./pooled-precision.ts";

/** assembly/scan-conditioning.ts describes the arguments. */
interface ScanKernel extends ProductKernel {
  conditionalMoments(...values: number[]): void;
}

/** Keeps a float32 matrix of deficient rank positive definite, and shifts a partial correlation by no more. */
const RIDGE = 1e-4;

/** Writes the correlation matrix in rows of `width` floats. */
function unpackPadded(triangle: Float32Array, size: number, square: Float32Array, width: number): void {
  for (let i = 0, pair = 0; i < size; i++) {
    square[i * width + i] = 1 + RIDGE;
    for (let j = i + 1; j < size; j++, pair++) square[i * width + j] = square[j * width + i] = triangle[pair];
  }
}

/** Fisher's z of y₁ − c·y₂ with y₂ − c·y₁, from the variances and covariance of y₁ and y₂. */
function residualZ(c: number, first: number, second: number, shared: number): number {
  const covariance = (1 + c * c) * shared - c * (first + second);
  const spread =
    Math.sqrt(first - 2 * c * shared + c * c * second) * Math.sqrt(second - 2 * c * shared + c * c * first);
  if (!(Math.abs(covariance) < spread)) throw notCorrelations();
  return 0.5 * Math.log((spread + covariance) / (spread - covariance));
}

/**
 * Each person's partial correlations given all other regions, as triangles of Fisher's z.
 *
 * One scan is too short for that regression, so it is done in two steps. The cohort's weights take all other
 * regions out of both ends of a pair: with yᵢ = (Ωx)ᵢ / √Ωᵢᵢ and c = Ωᵢⱼ / √(ΩᵢᵢΩⱼⱼ), that leaves yᵢ − c·yⱼ and
 * yⱼ − c·yᵢ. The person's own weights then take out the pair's conditioning set once more, which removes what
 * differs between people and groups.
 */
export function personalPartials(
  { neighbourhoods, precision }: Conditioning,
  correlations: Float32Array[],
): Float32Array[] {
  const { product, conditionalMoments } = kernels<ScanKernel>();
  const size = neighbourhoods.length;
  const width = roundUp(size, 16);
  const stars = starsOf(neighbourhoods).filter(({ pairs }) => pairs.length > 0);
  const widest = Math.max(...stars.map(({ members }) => members.length));
  const scales = Float64Array.from(neighbourhoods, (_, i) => precision[i * size + i] ** -0.5);
  return withArena((allocate) => {
    const [weights, xx, xy, yy, yVariances, out] = [size, size, size, size, 1, 3].map((rows) =>
      allocate(4 * rows * width),
    );
    const [list, work] = [allocate(4 * widest), allocate(4 * widest * (width + 2 * widest + 8))];
    const [weightRows, xxRows, xyRows, yyRows] = [weights, xx, xy, yy].map((address) =>
      floats(address, size * width),
    );
    const [diagonal, moments, memberList] = [
      floats(yVariances, size),
      floats(out, 3 * width),
      view(Int32Array, list, widest),
    ];
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) weightRows[i * width + j] = precision[i * size + j] * scales[j];
    }
    return correlations.map((triangle) => {
      unpackPadded(triangle, size, xxRows, width);
      xyRows.fill(0);
      yyRows.fill(0);
      product(xy, width, xx, width, 1, weights, width, size, width, size);
      product(yy, width, weights, 1, width, xy, width, size, width, size);
      for (let i = 0; i < size; i++) diagonal[i] = yyRows[i * width + i];
      const z = new Float32Array(triangle.length);
      for (const { node, members, partners, pairs } of stars) {
        memberList.set(members);
        conditionalMoments(out, xx, xy, yy, yVariances, width, node, list, members.length, work);
        for (let at = 0; at < pairs.length; at++) {
          const j = partners[at];
          const c = weightRows[node * width + j] * scales[node];
          z[pairs[at]] = residualZ(c, moments[j], moments[width + j], moments[2 * width + j]);
        }
      }
      return z;
    });
  });
}
