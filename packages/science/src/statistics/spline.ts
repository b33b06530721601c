import { quantileOfSorted } from "./descriptive.ts";

/** The smoothness that a sample can support, in degrees of freedom. */
export function defaultSplineDf(people: number): number {
  if (people < 40) return 1;
  if (people < 100) return 2;
  return people < 1000 ? 3 : 4;
}

/** Knots at evenly spaced quantiles from the 5th to the 95th percentile. Tied values may leave fewer. */
export function splineKnots(values: ArrayLike<number>, df: number): number[] {
  const sorted = Float64Array.from(values).sort();
  const knots = Array.from({ length: df + 1 }, (_, k) => quantileOfSorted(sorted, 0.05 + (0.9 * k) / df));
  const distinct = [...new Set(knots)];
  // A curve cannot have more bends than the data have distinct values.
  return distinct.length > 1 && distinct.length <= new Set(sorted).size
    ? distinct
    : [sorted[0], sorted[sorted.length - 1]];
}

/**
 * A natural cubic spline's basis at `x`, without the constant: one value fewer than there are knots, the first
 * of them linear. With `slope`, its derivative.
 */
export function splineBasis(knots: number[], x: number, slope = false): number[] {
  const last = knots.length - 1;
  const span = knots[last] - knots[0];
  const piece = (knot: number): number => {
    const beyond = Math.max(0, x - knot) / span;
    return slope ? (3 * beyond * beyond) / span : beyond * beyond * beyond;
  };
  const bend = (knot: number): number => ((piece(knot) - piece(knots[last])) * span) / (knots[last] - knot);
  return [
    (slope ? 1 : x - knots[0]) / span,
    ...knots.slice(0, -2).map((knot) => bend(knot) - bend(knots[last - 1])),
  ];
}

export function splineColumns(knots: number[], values: ArrayLike<number>): Float64Array[] {
  const rows = Array.from(values, (value) => splineBasis(knots, value));
  return knots.slice(1).map((_, column) => Float64Array.from(rows, (row) => row[column]));
}
