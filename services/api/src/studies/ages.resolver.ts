import { regionMeansOfVisits } from "@commissure/compute/data/region-means";
import type { MeasurementKind, Study } from "@commissure/graph-db/model";
import { sampleVisits } from "@commissure/graph-db/visit-sample";
import { visitsOfStudy } from "@commissure/graph-db/visits";
import { Arg, Ctx, Field, FieldResolver, Int, ObjectType, Query, Resolver, Root } from "type-graphql";
import { requireStudy } from "../access/lookups.ts";
import { Requires } from "../access/requires.ts";
import { loadAtlas, requireRegion } from "../atlases/regions.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { PackedFloats } from "../graphql/scalars.ts";
import { SampleInput } from "../runs/run.types.ts";
import { requireSample } from "../runs/samples.ts";
import { StudyType } from "./study.types.ts";
import { MeasurementKindEnum } from "./visit.types.ts";

/** A quick look reads no more than this many visits, nor more than this many matrix cells. */
const MOST_VISITS = 500;
const MOST_CELLS = 32_000_000;

@ObjectType("SiteAges", { description: "The ages at which one site scanned." })
class SiteAges {
  @Field(() => String, { nullable: true, description: "The site; null for visits without one." })
  site!: string | null;

  @Field(() => PackedFloats, { description: "Years, rising, for each visit that has an age." })
  ages!: number[];
}

@ObjectType("RegionOverAge", {
  description: "One region's connectivity at each visit, without any adjustment.",
})
class RegionOverAge {
  @Field(() => PackedFloats, { description: "Each visit's age, in years." })
  ages!: number[];

  @Field(() => PackedFloats, {
    description:
      "Its mean weight with all other regions: SC as imported, FC averaged as Fisher z and given as r.",
  })
  weights!: number[];

  @Field(() => Int, {
    description: "The most visits that are read. A larger sample gives a fixed, arbitrary subset.",
  })
  limit!: number;
}

@Resolver(() => StudyType)
export class AgesResolver {
  @FieldResolver(() => [SiteAges], { description: "Its visits' ages, by site.", complexity: COSTLY })
  async agesBySite(@Root() study: Study, @Ctx() { db }: Context): Promise<SiteAges[]> {
    const bySite = Map.groupBy(await visitsOfStudy(db, study.id), (visit) => visit.site);
    return [...bySite].map(([site, visits]) => ({
      site,
      ages: visits.flatMap(({ age }) => age ?? []).sort((a, b) => a - b),
    }));
  }

  @Requires("viewer")
  @Query(() => RegionOverAge, {
    description: "A quick look at one region over age. For an age curve with inference, run `trajectories`.",
    complexity: 20 * COSTLY,
  })
  async regionOverAge(
    @Arg("sample", () => SampleInput, { description: "The study or cohort." }) given: SampleInput,
    @Arg("region", () => String, { description: "The region's label." }) label: string,
    @Arg("kind", () => MeasurementKindEnum, { description: "SC or FC." }) kind: MeasurementKind,
    @Ctx() context: Context,
  ): Promise<RegionOverAge> {
    if (kind !== "sc" && kind !== "fc") throw new ApiError("BAD_USER_INPUT", "`kind` must be SC or FC.");
    const sample = await requireSample(context, given);
    const isStudy = "atlasId" in sample;
    const studies = isStudy
      ? [sample]
      : await Promise.all(sample.studyIds.map((id) => requireStudy(context, id)));
    if (new Set(studies.map((study) => study.atlasId)).size > 1) {
      throw new ApiError(
        "BAD_USER_INPUT",
        "This cohort's studies have different atlases, so they share no region.",
      );
    }
    const atlas = await loadAtlas(context, studies[0].atlasId);
    const { index } = requireRegion(atlas, label);
    const size = atlas.regions.length;
    const limit = Math.min(MOST_VISITS, Math.floor(MOST_CELLS / size ** 2));
    const visits = await sampleVisits(
      context.db,
      { label: isStudy ? "Study" : "Cohort", id: sample.id },
      kind,
      limit,
    );
    const means = await regionMeansOfVisits(
      context.db,
      visits.map(({ id }) => id),
      kind,
      size,
    );
    return {
      ages: visits.map(({ age }) => age ?? Number.NaN),
      weights: visits.map(({ id }) => means.get(id)?.[index] ?? Number.NaN),
      limit,
    };
  }
}
