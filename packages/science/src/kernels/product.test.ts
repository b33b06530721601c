import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../random/random.ts";
import { multiply } from "./product.ts";

test("the product has the bits of a plain float32 loop, for any shape and transposition", async () => {
  const shapes = fc.record({
    rows: fc.integer({ min: 0, max: 21 }),
    depth: fc.integer({ min: 0, max: 600 }),
    columns: fc.integer({ min: 0, max: 50 }),
    transposeLeft: fc.boolean(),
    transposeRight: fc.boolean(),
  });
  await fc.assert(
    fc.property(shapes, (shape) => {
      const { rows, depth, columns } = shape;
      const random = createRandom(1);
      const left = Float32Array.from({ length: rows * depth }, random.normal);
      const right = Float32Array.from({ length: depth * columns }, random.normal);
      const expected = Float32Array.from({ length: rows * columns }, (_, entry) => {
        const [i, j] = [Math.floor(entry / columns), entry % columns];
        let sum = 0;
        for (let k = 0; k < depth; k++) {
          const a = left[shape.transposeLeft ? k * rows + i : i * depth + k];
          const b = right[shape.transposeRight ? j * depth + k : k * columns + j];
          sum = Math.fround(sum + Math.fround(a * b));
        }
        return sum;
      });
      expect(multiply(left, right, shape)).toEqual(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
});
