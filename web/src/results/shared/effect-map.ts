import { shortFloat32 } from "@commissure/formats/writers/float32";
import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";
import { unpackFloat32, unpackInt32 } from "../../api/packed.ts";
import type { DataRow } from "../../figure/exports.ts";
import type { Region } from "../../network/graph.ts";

export const EFFECT_MAP = graphql(`fragment EffectColumns on EffectMap { kind estimate se p q significant }`);
export const ESTIMATE = graphql(
  `fragment EstimateFields on Estimate { estimate low high p q n significant }`,
);

export type PackedEffectMap = ResultOf<typeof EFFECT_MAP>;

/** The estimates at `positions`, with zero everywhere else. */
export function keptAt(estimates: Float32Array, positions: Iterable<number>): Float32Array {
  const kept = new Float32Array(estimates.length);
  for (const position of positions) kept[position] = estimates[position];
  return kept;
}

/** What each entry of a map belongs to. Pairs run through the upper triangle by rows. */
export function entriesOf(kind: PackedEffectMap["kind"], regions: Region[]): Record<string, string>[] {
  if (kind === "REGIONS") return regions.map(({ label }) => ({ region: label }));
  return regions.flatMap((source, i) =>
    regions.slice(i + 1).map((target) => ({ source: source.label, target: target.label })),
  );
}

export function effectRows(map: PackedEffectMap, regions: Region[]): (DataRow & { significant: boolean })[] {
  const [estimate, se, p, q] = [map.estimate, map.se, map.p, map.q].map((packed) =>
    Array.from(unpackFloat32(packed), shortFloat32),
  );
  const found = new Set(unpackInt32(map.significant));
  return entriesOf(map.kind, regions).map((entry, at) => ({
    ...entry,
    estimate: estimate[at],
    se: se[at],
    p: p[at],
    q: q[at],
    significant: found.has(at),
  }));
}
