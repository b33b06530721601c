import type { ReplicatedEffect, Replication } from "@commissure/compute/analyses/replicate/result";
import { forestRows } from "@commissure/compute/analyses/replicate/tables";
import { strongestOutcomes } from "@commissure/compute/models/findings";
import { type Layout, outcomeNamer } from "@commissure/compute/models/layout";
import type { Run } from "@commissure/compute/runs/run";
import type { Atlas } from "@commissure/graph-db/model";
import { Arg, Ctx, FieldResolver, Int, Resolver, Root } from "type-graphql";
import { loadAtlas } from "../../atlases/regions.ts";
import type { Context } from "../../context.ts";
import { ApiError } from "../../errors.ts";
import { COSTLY } from "../../graphql/query-limits.ts";
import { estimateAt, packedMap, withNulls } from "../../models/effects.ts";
import { hasResultOf, loadArtifact } from "../../runs/results.ts";
import { RunType } from "../../runs/run.types.ts";
import { ForestType, ReplicatedEffectType, ReplicationType } from "./replicate.types.ts";

const LISTED_OUTCOMES = 20;

type ShownEffect = ReplicatedEffectType & { stored: ReplicatedEffect; nameOf(outcome: number): string };

function showEffect(layout: Layout, atlas: Atlas, stored: ReplicatedEffect): ShownEffect {
  const nameOf = outcomeNamer(layout, atlas);
  return {
    stored,
    nameOf,
    name: stored.pooled.name,
    unit: stored.pooled.unit,
    pooled: packedMap(layout, stored.pooled),
    studies: stored.studies.map((study) => ({
      ...study,
      estimate: study.estimate.subarray(0, layout.mapLength),
    })),
    agreement: stored.agreement.map(withNulls),
    outcomeNames: [
      ...strongestOutcomes(stored.pooled, layout.mapLength).slice(0, LISTED_OUTCOMES).map(nameOf),
      ...layout.summaries,
    ],
  };
}

@Resolver(() => RunType)
export class RunReplicationResolver {
  @FieldResolver(() => ReplicationType, {
    nullable: true,
    complexity: COSTLY,
    description: "Its results, if it is a finished `replicate` run.",
  })
  async replication(@Root() run: Run, @Ctx() context: Context): Promise<ReplicationType | null> {
    if (!hasResultOf(run, "replicate")) return null;
    const { layout, effects, overlaps, couplings, ...replication } = await loadArtifact<Replication>(
      context,
      run,
      "replication",
    );
    const atlas = await loadAtlas(context, replication.atlasId);
    return {
      ...replication,
      atlas,
      effects: layout ? effects.map((effect) => showEffect(layout, atlas, effect)) : [],
      overlaps: overlaps.map(withNulls),
      couplings: couplings.map(withNulls),
    };
  }
}

@Resolver(() => ReplicatedEffectType)
export class ReplicatedEffectResolver {
  @FieldResolver(() => ForestType, {
    complexity: COSTLY,
    description: "One outcome's forest plot; by default that of the first of `outcomeNames`.",
  })
  forest(
    @Root() { stored, nameOf, outcomeNames }: ShownEffect,
    @Arg("outcome", () => String, {
      nullable: true,
      description: "Any outcome's name, such as `Whole brain`, a region, or `First – Second` in atlas order.",
    })
    name: string | null,
    @Arg("position", () => Int, { nullable: true, description: "Instead of a name: a position in the map." })
    position: number | null,
  ): ForestType {
    const { pooled } = stored;
    const at = position ?? pooled.p.findIndex((_, outcome) => nameOf(outcome) === (name ?? outcomeNames[0]));
    if (!(at in pooled.p))
      throw new ApiError("BAD_USER_INPUT", `There is no such outcome. One is "${outcomeNames[0]}".`);
    return withNulls({
      outcome: nameOf(at),
      rows: forestRows(stored, at),
      pooled: estimateAt(pooled, at),
      predictionLow: pooled.estimate[at] - pooled.predictionMargin[at],
      predictionHigh: pooled.estimate[at] + pooled.predictionMargin[at],
      tau: pooled.tau[at],
      i2: pooled.i2[at],
      heterogeneityP: pooled.heterogeneityP[at],
    });
  }
}
