import * as fc from "fast-check";
import { expect, test } from "vitest";
import { unpackTriangle } from "../connectome/triangle.ts";
import { createRandom } from "../random/random.ts";
import { symmetricEigen } from "./symmetric-eigen.ts";

test("ordered eigenpairs rebuild the matrix, also when it is sparse or has repeated values", async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 24 }),
      fc.constantFrom(0, 0.1, 1),
      fc.nat(),
      (size, density, seed) => {
        const random = createRandom(seed);
        const draws = Array.from({ length: size * size }, () =>
          random.uniform() < density ? random.normal() : 0,
        );
        const matrix = unpackTriangle(draws, size, new Float64Array(size * size), 1);
        const { values, vectors } = symmetricEigen(matrix, size);
        expect([...values]).toEqual([...values].sort((a, b) => b - a));
        const errors = matrix.map((entry, at) => {
          const [i, j] = [Math.floor(at / size), at % size];
          return Math.abs(
            values.reduce(
              (sum, value, k) => sum - value * vectors[k * size + i] * vectors[k * size + j],
              entry,
            ),
          );
        });
        expect(Math.max(...errors)).toBeLessThan(1e-11);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
