import { selectionOf } from "@commissure/compute/cohorts/cohorts";
import { countCohorts, listSavedCohorts } from "@commissure/graph-db/cohorts";
import type { Cohort, Network, Study, Visit } from "@commissure/graph-db/model";
import { networksOfCohorts } from "@commissure/graph-db/networks/find";
import { Arg, Args, Ctx, FieldResolver, Int, Query, Resolver, Root } from "type-graphql";
import { requireCohort, requireStudy } from "../access/lookups.ts";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { type Connection, PageArgs, paginateList } from "../graphql/connection.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { NetworkType } from "../networks/network.types.ts";
import { CohortType, StudyType } from "./study.types.ts";
import { VisitConnection } from "./visit.types.ts";

@Resolver(() => CohortType)
export class CohortResolver {
  @Requires("viewer")
  @Query(() => [CohortType], { description: "The saved cohorts that you may see, by name." })
  cohorts(@Ctx() { db, principal }: Context): Promise<Cohort[]> {
    return listSavedCohorts(db, principal.scope);
  }

  @Requires("viewer")
  @Query(() => CohortType, { description: "One cohort." })
  cohort(
    @Arg("name", () => String, { description: "Its name or id." }) name: string,
    @Ctx() context: Context,
  ): Promise<Cohort> {
    return requireCohort(context, name);
  }

  @FieldResolver(() => [StudyType], { description: "The studies that it draws on." })
  studies(@Root() cohort: Cohort, @Ctx() context: Context): Promise<Study[]> {
    return Promise.all(cohort.studyIds.map((id) => requireStudy(context, id)));
  }

  @FieldResolver(() => Int, { description: "How many visits it holds." })
  async visitCount(@Root() cohort: Cohort, @Ctx() context: Context): Promise<number> {
    return (await context.loadById(countCohorts, cohort.id))?.visits ?? 0;
  }

  @FieldResolver(() => VisitConnection, {
    description: "Its visits, by study, participant and name.",
    complexity: COSTLY,
  })
  async visits(
    @Root() cohort: Cohort,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() context: Context,
  ): Promise<Connection<Visit>> {
    return paginateList(page, (await selectionOf(context.db, cohort)).kept);
  }

  @FieldResolver(() => [NetworkType], { description: "The mean networks that were made of it." })
  networks(@Root() cohort: Cohort, @Ctx() context: Context): Promise<Network[]> {
    return context.loadBy(networksOfCohorts, "ownerId", cohort.id);
  }
}
