import { cataloguedVisits } from "@commissure/compute/data/catalogue";
import type { Study } from "@commissure/graph-db/model";
import { Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from "type-graphql";
import type { Context } from "../context.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { PackedFloats } from "../graphql/scalars.ts";
import { StudyType } from "./study.types.ts";

@ObjectType("SiteAges", { description: "The ages at which one site scanned." })
class SiteAges {
  @Field(() => String, { nullable: true, description: "The site; null for visits without one." })
  site!: string | null;

  @Field(() => PackedFloats, { description: "Years, rising, for each visit that has an age." })
  ages!: Float32Array;
}

@Resolver(() => StudyType)
export class AgesResolver {
  @FieldResolver(() => [SiteAges], { description: "Its visits' ages, by site.", complexity: COSTLY })
  async agesBySite(@Root() study: Study, @Ctx() { db }: Context): Promise<SiteAges[]> {
    const bySite = Map.groupBy(await cataloguedVisits(db, study.id), (visit) => visit.site);
    return [...bySite].map(([site, visits]) => ({
      site,
      ages: new Float32Array(visits.map(({ age }) => age).filter((age) => age !== null)).sort(),
    }));
  }
}
