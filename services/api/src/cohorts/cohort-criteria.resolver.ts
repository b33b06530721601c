import {
  createCohort,
  previewCohort,
  type StoredSelection,
  selectionOf,
} from "@commissure/compute/cohorts/cohorts";
import type { Criteria } from "@commissure/compute/cohorts/criteria";
import type { Selection } from "@commissure/compute/cohorts/selection";
import { discardCohort } from "@commissure/graph-db/cohorts";
import type { Cohort } from "@commissure/graph-db/model";
import { emptyTrash } from "@commissure/graph-db/trash";
import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from "type-graphql";
import { requireCohort, requireStudy } from "../access/lookups.ts";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { enumKey } from "../graphql/enums.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { Json } from "../graphql/scalars.ts";
import { CohortType } from "../studies/study.types.ts";
import { CriteriaInput } from "./criteria.types.ts";
import { SelectionType } from "./selection.types.ts";

const CRITERIA = { description: "What a visit needs." };
const MOST_CONDITIONS = 50;

async function toCriteria(
  context: Context,
  { studies, minFrames = null, ...rest }: CriteriaInput,
): Promise<Criteria> {
  if (rest.conditions.length > MOST_CONDITIONS)
    throw new ApiError("BAD_USER_INPUT", `A cohort may have ${MOST_CONDITIONS} conditions.`);
  const found = await Promise.all([...new Set(studies)].map((name) => requireStudy(context, name)));
  return {
    ...rest,
    minFrames,
    needs: [...new Set(rest.needs)],
    withoutFlags: [...new Set(rest.withoutFlags)],
    studyIds: found.map((study) => study.id),
  };
}

@Resolver(() => CohortType)
export class CohortCriteriaResolver {
  @Requires("viewer")
  @Query(() => SelectionType, {
    description:
      "What some criteria would choose now. It stores nothing, and is quick enough to follow a slider.",
    complexity: 10 * COSTLY,
  })
  async previewCohort(
    @Arg("criteria", () => CriteriaInput, CRITERIA) criteria: CriteriaInput,
    @Ctx() context: Context,
  ): Promise<Selection> {
    return previewCohort(context.db, await toCriteria(context, criteria));
  }

  @Requires("analyst")
  @Mutation(() => CohortType, {
    description: "Freezes the visits that meet the criteria now. Later imports add nobody.",
  })
  async createCohort(
    @Arg("name", () => String, { description: "A name that no other cohort has." }) name: string,
    @Arg("criteria", () => CriteriaInput, CRITERIA) criteria: CriteriaInput,
    @Ctx() context: Context,
  ): Promise<Cohort> {
    const cohort = await createCohort(context.db, name, await toCriteria(context, criteria));
    await context.audit("create cohort", cohort.name);
    return cohort;
  }

  @Requires("analyst")
  @Mutation(() => ID, {
    description: "Deletes a saved cohort and frees its name. Its visits and its runs stay. Returns its id.",
  })
  async deleteCohort(
    @Arg("cohort", () => String, { description: "Its name or id." }) name: string,
    @Ctx() context: Context,
  ): Promise<string> {
    const cohort = await requireCohort(context, name);
    await context.audit("delete cohort", cohort.name);
    await discardCohort(context.db, cohort.id);
    await emptyTrash(context.db);
    return cohort.id;
  }

  @FieldResolver(() => SelectionType, {
    description: "Its exclusion flow, demographics and distributions.",
    complexity: 10 * COSTLY,
  })
  selection(@Root() cohort: Cohort, @Ctx() { db }: Context): Promise<Selection> {
    return selectionOf(db, cohort);
  }

  @FieldResolver(() => Json, {
    nullable: true,
    description:
      "The `CohortCriteria` that chose it, ready to pass again, apart from any participant ids. Null for a whole study.",
  })
  criteria(@Root() cohort: Cohort): object | null {
    if (!cohort.selection) return null;
    const { studyIds, needs, withoutFlags, visits, ...rest } = (cohort.selection as StoredSelection).criteria;
    return {
      ...rest,
      studies: studyIds,
      needs: needs.map(enumKey),
      withoutFlags: withoutFlags.map(enumKey),
      visits: enumKey(visits),
    };
  }
}
