import type { Atlas, Attributes, NetworkDraft, Visit } from "@commissure/graph-db/model";
import { type EffectMap, significantOutcomes } from "./findings.ts";
import { type Layout, mapEnds } from "./layout.ts";

/** What lets the query across results count a network as one study's evidence. */
export function studyAttribute(visits: Visit[]): Attributes {
  return visits.every((visit) => visit.studyId === visits[0].studyId) ? { studyId: visits[0].studyId } : {};
}

/** The significant entries of the map as `EFFECT` edges. A region's effect is an edge from its node to itself. */
export function effectNetwork(
  layout: Layout,
  atlas: Atlas,
  effect: EffectMap,
  {
    rule,
    attributes,
    more = {},
  }: { rule: string; attributes: Attributes; more?: Record<string, Float64Array> },
): NetworkDraft {
  const found = significantOutcomes(effect, layout.mapLength);
  const pick = (values: ArrayLike<number>): number[] => found.map((outcome) => values[outcome]);
  const { source, target } = mapEnds(layout, atlas);
  const properties = Object.entries({ se: effect.se, p: effect.p, q: effect.q, n: effect.n, ...more });
  return {
    name: effect.name,
    kind: layout.map === "pairs" ? "effect" : "regional-effect",
    rule,
    weightMeaning: `The estimated effect, in ${effect.unit}.`,
    atlasId: atlas.id,
    attributes: { term: effect.name, modality: layout.modality, ...attributes },
    edges: [
      {
        type: "EFFECT",
        layer: layout.modality,
        source: pick(source),
        target: pick(target),
        weight: pick(effect.estimate),
        attributes: Object.fromEntries(properties.map(([name, values]) => [name, pick(values)])),
      },
    ],
  };
}
