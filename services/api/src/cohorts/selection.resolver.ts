import { type Distribution, distributionOf } from "@commissure/compute/cohorts/distribution";
import {
  countPeople,
  demographics,
  exclusionFlow,
  type Profile,
  profileOf,
} from "@commissure/compute/cohorts/profile";
import type { Selection } from "@commissure/compute/cohorts/selection";
import { columnNames } from "@commissure/compute/data/columns";
import type { Visit } from "@commissure/graph-db/model";
import { Arg, Args, FieldResolver, Int, Resolver, Root } from "type-graphql";
import { ApiError } from "../errors.ts";
import { type Connection, PageArgs, paginateList } from "../graphql/connection.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { VisitConnection } from "../studies/visit.types.ts";
import { DistributionType, FlowStepType, ProfileType, SelectionType } from "./selection.types.ts";

const MOST_DISTRIBUTIONS = 30;

@Resolver(() => SelectionType)
export class SelectionResolver {
  @FieldResolver(() => Int, { description: "The visits that meet the criteria." })
  visitCount(@Root() { kept }: Selection): number {
    return kept.length;
  }

  @FieldResolver(() => Int, { description: "The people with such a visit.", complexity: COSTLY })
  participantCount(@Root() { kept }: Selection): number {
    return countPeople(kept);
  }

  @FieldResolver(() => ProfileType, {
    description: "Everyone in the studies, before any criterion.",
    complexity: COSTLY,
  })
  candidates(@Root() { candidates, studies }: Selection): Profile {
    return profileOf("Candidates", candidates, studies);
  }

  @FieldResolver(() => [FlowStepType], {
    description: "Who is lost at each criterion, in order.",
    complexity: COSTLY,
  })
  flow(@Root() selection: Selection): FlowStepType[] {
    return exclusionFlow(selection);
  }

  @FieldResolver(() => [ProfileType], {
    description: "A profile for each value of a column, then one of everyone.",
    complexity: COSTLY,
  })
  demographics(
    @Root() selection: Selection,
    @Arg("groupBy", () => String, {
      defaultValue: "study",
      description: "The column, such as `site` or a diagnosis.",
    })
    groupBy: string,
  ): Profile[] {
    return demographics(selection, groupBy);
  }

  @FieldResolver(() => [String], { description: "The columns that criteria can name.", complexity: COSTLY })
  columns(@Root() { candidates }: Selection): string[] {
    return columnNames(candidates);
  }

  @FieldResolver(() => [DistributionType], {
    description: "Columns' distributions before and after the criteria.",
    complexity: 10 * COSTLY,
  })
  distributions(
    @Root() selection: Selection,
    @Arg("columns", () => [String], { description: `Up to ${MOST_DISTRIBUTIONS} names from \`columns\`.` })
    columns: string[],
  ): Distribution[] {
    if (columns.length > MOST_DISTRIBUTIONS)
      throw new ApiError("BAD_USER_INPUT", `Ask for at most ${MOST_DISTRIBUTIONS} columns at once.`);
    return columns.map((column) => distributionOf(selection, column));
  }

  @FieldResolver(() => VisitConnection, {
    description: "The visits that meet the criteria, or those lost at one step.",
  })
  visits(
    @Root() { kept, steps }: Selection,
    @Arg("lostAt", () => Int, { nullable: true, description: "A position in `flow`, from 0." }) lostAt:
      | number
      | null,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Connection<Visit>> {
    return paginateList(page, lostAt == null ? kept : (steps[lostAt]?.lost ?? []));
  }
}
