import type { MotionEffect } from "@commissure/compute/analyses/quality/motion";
import { currentQualityRun, flagsIn, type StoredFlag } from "@commissure/compute/analyses/quality/results";
import type { QualityFlag } from "@commissure/compute/cohorts/criteria";
import type { Run } from "@commissure/compute/runs/run";
import type { Study } from "@commissure/graph-db/model";
import { Arg, Args, Ctx, FieldResolver, Resolver, Root } from "type-graphql";
import { requireRun, requireVisit } from "../../access/lookups.ts";
import { QualityFlagEnum } from "../../cohorts/criteria.types.ts";
import type { Context } from "../../context.ts";
import { type Connection, connectionOf, PageArgs, paginateList } from "../../graphql/connection.ts";
import { COSTLY } from "../../graphql/query-limits.ts";
import { hasResultOf, loadArtifact, loadTable } from "../../runs/results.ts";
import { RunType } from "../../runs/run.types.ts";
import { StudyType } from "../../studies/study.types.ts";
import { MotionEffectType, QualityType, ScanFlagType } from "./quality.types.ts";

const ScanFlagConnection = connectionOf("ScanFlag", () => ScanFlagType);

type Quality = QualityType & { run: Run; raised: StoredFlag[] };

@Resolver(() => RunType)
export class RunQualityResolver {
  @FieldResolver(() => QualityType, {
    nullable: true,
    description: "Its results, if it is a finished `quality` run.",
    complexity: COSTLY,
  })
  async quality(@Root() run: Run, @Ctx() context: Context): Promise<Quality | null> {
    if (!hasResultOf(run, "quality")) return null;
    const raised = flagsIn(await loadTable(context, run, "flags"));
    const count = (wanted: QualityFlag): number => raised.filter(({ flag }) => flag === wanted).length;
    return {
      run,
      raised,
      duplicateCount: count("duplicate"),
      outlierCount: count("outlier"),
      missingRegionsCount: count("missing-regions"),
    };
  }
}

@Resolver(() => QualityType)
export class QualityResolver {
  @FieldResolver(() => ScanFlagConnection, { description: "The flags that it raised.", complexity: COSTLY })
  async flags(
    @Root() { raised }: Quality,
    @Arg("flag", () => QualityFlagEnum, { nullable: true, description: "Only flags of this sort." })
    wanted: QualityFlag | null,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() context: Context,
  ): Promise<Connection<object>> {
    const connection = await paginateList(
      page,
      raised.filter(({ flag }) => !wanted || flag === wanted),
    );
    const nodes = await Promise.all(
      connection.nodes.map(async (flag) => ({ ...flag, visit: await requireVisit(context, flag.visitId) })),
    );
    return { ...connection, nodes };
  }

  @FieldResolver(() => MotionEffectType, {
    nullable: true,
    description: "Null where fewer than ten people have both FC and motion.",
    complexity: COSTLY,
  })
  motion(@Root() { run }: Quality, @Ctx() context: Context): Promise<MotionEffect | null> {
    return loadArtifact(context, run, "motion");
  }
}

@Resolver(() => StudyType)
export class StudyQualityResolver {
  @FieldResolver(() => RunType, {
    nullable: true,
    complexity: COSTLY,
    description:
      "The newest `quality` run on all its present visits. Where it is null, start one with `startRun`.",
  })
  async qualityRun(@Root() study: Study, @Ctx() context: Context): Promise<Run | null> {
    const id = await currentQualityRun(context.db, study.id);
    return id ? requireRun(context, id) : null;
  }
}
