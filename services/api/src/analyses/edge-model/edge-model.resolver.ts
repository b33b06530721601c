import { blockCounts, componentRegions, effectSizes } from "@commissure/compute/analyses/edge-model/details";
import type { EdgeEffect } from "@commissure/compute/analyses/edge-model/inference";
import type { Findings } from "@commissure/compute/models/findings";
import { pairPosition } from "@commissure/compute/models/layout";
import { blocksOf } from "@commissure/compute/models/outcomes";
import type { Run } from "@commissure/compute/runs/run";
import type { Atlas } from "@commissure/graph-db/model";
import { Arg, Ctx, FieldResolver, Resolver, Root } from "type-graphql";
import { loadAtlas, requireRegion } from "../../atlases/regions.ts";
import type { Context } from "../../context.ts";
import { COSTLY } from "../../graphql/query-limits.ts";
import type { EffectMapType } from "../../models/effect.types.ts";
import { EstimateType } from "../../models/effect.types.ts";
import { estimateAt, packedMap } from "../../models/effects.ts";
import { hasResultOf, loadArtifact } from "../../runs/results.ts";
import { RunType } from "../../runs/run.types.ts";
import { EdgeEffectType, EdgeModelType } from "./edge-model.types.ts";

const MOST_COMPONENTS = 50;

type ShownEffect = EdgeEffectType & { atlas: Atlas; stored: EdgeEffect };

function showEffect(findings: Findings, atlas: Atlas, stored: EdgeEffect): ShownEffect {
  const { mapLength } = findings;
  const { networks, ends } = blocksOf(atlas);
  const [positive, negative] = [1, -1].map((sign) =>
    blockCounts(stored, atlas, sign).subarray(mapLength + 1),
  );
  const regionsOf = componentRegions(atlas);
  return {
    atlas,
    stored,
    name: stored.name,
    unit: stored.unit,
    robust: stored.robust,
    map: packedMap(findings, stored) as EffectMapType,
    size: effectSizes(stored).size.subarray(0, mapLength),
    familyWiseP: stored.familyWiseP.subarray(0, mapLength),
    wholeBrain: estimateAt(stored, mapLength),
    blocks: ends.map(([a, b], block) => ({
      ...estimateAt(stored, mapLength + 1 + block),
      first: networks[a],
      second: networks[b],
      positiveEdges: positive[block],
      negativeEdges: negative[block],
    })),
    components: stored.components.slice(0, MOST_COMPONENTS).map((component) => ({
      ...component,
      edgeCount: component.pairs.length,
      regions: regionsOf(component.pairs),
    })),
  };
}

export async function loadEdgeModel(context: Context, run: Run): Promise<EdgeModelType> {
  const findings = await loadArtifact<Findings<EdgeEffect>>(context, run, "findings");
  const atlas = await loadAtlas(context, findings.atlasId);
  return {
    atlas,
    modality: findings.modality,
    effects: findings.effects.map((effect) => showEffect(findings, atlas, effect)),
  };
}

@Resolver(() => RunType)
export class RunEdgeModelResolver {
  @FieldResolver(() => EdgeModelType, {
    nullable: true,
    complexity: COSTLY,
    description: "Its results, if it is a finished `edge-model` run.",
  })
  async edgeModel(@Root() run: Run, @Ctx() context: Context): Promise<EdgeModelType | null> {
    return hasResultOf(run, "edge-model") ? loadEdgeModel(context, run) : null;
  }
}

@Resolver(() => EdgeEffectType)
export class EdgeEffectResolver {
  @FieldResolver(() => EstimateType, { description: "The effect on one pair." })
  edge(
    @Root() { atlas, stored }: ShownEffect,
    @Arg("source", () => String, { description: "One region's label." }) source: string,
    @Arg("target", () => String, { description: "The other's." }) target: string,
  ): EstimateType {
    return estimateAt(
      stored,
      pairPosition(atlas, requireRegion(atlas, source), requireRegion(atlas, target)),
    );
  }
}
