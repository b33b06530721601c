import type { MeasuresResult } from "@commissure/compute/analyses/measures/summary";
import { regionCurves, regionMeasures } from "@commissure/compute/measures/region-profile";
import { nestingOf } from "@commissure/compute/models/frame";
import type { Run } from "@commissure/compute/runs/run";
import type { Visit } from "@commissure/graph-db/model";
import { Arg, Ctx, FieldResolver, Query, Resolver, Root } from "type-graphql";
import { requireStudy } from "../../access/lookups.ts";
import { Requires } from "../../access/requires.ts";
import { loadAtlas, requireRegion } from "../../atlases/regions.ts";
import type { Context } from "../../context.ts";
import { ApiError } from "../../errors.ts";
import { COSTLY } from "../../graphql/query-limits.ts";
import { withNulls } from "../../models/effects.ts";
import { hasResultOf, loadArtifact } from "../../runs/results.ts";
import { RunType, SampleInput } from "../../runs/run.types.ts";
import { requireSample } from "../../runs/samples.ts";
import { VisitType } from "../../studies/visit.types.ts";
import { NetworkMeasuresType, RegionCurveType, RegionMeasureType } from "./measures.types.ts";

const REGION = { description: "The region's label." };

@Resolver(() => RunType)
export class RunMeasuresResolver {
  @FieldResolver(() => NetworkMeasuresType, {
    nullable: true,
    complexity: COSTLY,
    description: "Its results, if it is a finished `measures` run.",
  })
  async measures(@Root() run: Run, @Ctx() context: Context): Promise<NetworkMeasuresType | null> {
    if (!hasResultOf(run, "measures")) return null;
    const result = await loadArtifact<MeasuresResult>(context, run, "measures");
    const measures = result.measures.map((measure) =>
      withNulls({ ...measure, sweep: measure.sweep.map(withNulls) }),
    );
    return { ...result, measures, atlas: await loadAtlas(context, result.atlasId) };
  }
}

@Resolver(() => VisitType)
export class RegionProfileResolver {
  @FieldResolver(() => [RegionMeasureType], {
    complexity: 25 * COSTLY,
    description:
      "One region's measures in this visit. Graph measures are weighted, on the strongest 15% of pairs.",
  })
  async regionMeasures(
    @Root() visit: Visit,
    @Arg("region", () => String, REGION) label: string,
    @Ctx() context: Context,
  ): Promise<RegionMeasureType[]> {
    const atlas = await loadAtlas(context, (await requireStudy(context, visit.studyId)).atlasId);
    return (await regionMeasures(context.db, visit, atlas, requireRegion(atlas, label).index)).map(withNulls);
  }

  @Requires("viewer")
  @Query(() => [RegionCurveType], {
    complexity: 25 * COSTLY,
    description:
      "One region's SC strength, FC strength and coupling against age, in up to 300 visits of a study or cohort. A study's are within a cohort's default limits.",
  })
  async regionCurves(
    @Arg("sample", () => SampleInput, { description: "The study or cohort." }) sample: SampleInput,
    @Arg("region", () => String, REGION) label: string,
    @Ctx() context: Context,
  ): Promise<RegionCurveType[]> {
    const owner = await requireSample(context, sample);
    const studies =
      "studyIds" in owner
        ? await Promise.all(owner.studyIds.map((id) => requireStudy(context, id)))
        : [owner];
    if (new Set(studies.map(({ atlasId }) => atlasId)).size !== 1)
      throw new ApiError("BAD_USER_INPUT", "This cohort's studies do not share one atlas.");
    const atlas = await loadAtlas(context, studies[0].atlasId);
    const curves = await regionCurves(
      context.db,
      { owner, studies, atlas },
      requireRegion(atlas, label).index,
    );
    return curves.map(({ fit, points, ...measure }) => ({
      ...withNulls(measure),
      curve: fit && { ...fit, group: null },
      points: {
        age: points.map(({ visit }) => visit.age as number),
        value: points.map(({ value }) => value),
        person: nestingOf(points.map(({ visit }) => visit)).person,
        group: points.map(() => (fit ? 0 : -1)),
        visitIds: points.map(({ visit }) => visit.id),
      },
    }));
  }
}
