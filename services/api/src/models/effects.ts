import type { EffectMap } from "@commissure/compute/models/findings";
import { significantOutcomes } from "@commissure/compute/models/findings";
import type { Layout } from "@commissure/compute/models/layout";
import type { EffectMapType, EstimateType } from "./effect.types.ts";

/** GraphQL has no NaN, so a missing number becomes null. */
export function withNulls<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, Number.isNaN(value) ? null : value]),
  ) as Fields;
}

export function estimateAt(
  { estimate, se, margin, p, q, n, significant }: EffectMap,
  at: number,
): EstimateType {
  return withNulls({
    estimate: estimate[at],
    se: se[at],
    low: estimate[at] - margin[at],
    high: estimate[at] + margin[at],
    p: p[at],
    q: q[at],
    n: n[at],
    significant: significant[at] === 1,
  });
}

export function packedMap({ map, mapLength }: Layout, effect: EffectMap): EffectMapType | null {
  const [estimate, se, p, q, n] = [effect.estimate, effect.se, effect.p, effect.q, effect.n].map((values) =>
    values.subarray(0, mapLength),
  );
  return map && { kind: map, estimate, se, p, q, n, significant: significantOutcomes(effect, mapLength) };
}
