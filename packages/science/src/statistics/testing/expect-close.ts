import { expect } from "vitest";

/** Compares numbers or arrays. In the reference, null stands for NaN, which JSON lacks. */
export function expectClose(
  actual: number | ArrayLike<number>,
  reference: number | ArrayLike<number | null>,
  digits = 9,
) {
  const list = (value: typeof reference) => (typeof value === "number" ? [value] : Array.from(value));
  expect(list(actual)).toEqual(
    list(reference).map((value) =>
      value === null || Number.isNaN(value) ? Number.NaN : expect.closeTo(value, digits),
    ),
  );
}
