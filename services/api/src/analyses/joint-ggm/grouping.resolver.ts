import { catalogued } from "@commissure/compute/data/catalogue";
import { visitColumn } from "@commissure/compute/data/columns";
import { loadSamples, poolSamples } from "@commissure/compute/data/samples";
import type { Run } from "@commissure/compute/runs/run";
import { Ctx, FieldResolver, Resolver, Root } from "type-graphql";
import type { Context } from "../../context.ts";
import { COSTLY } from "../../graphql/query-limits.ts";
import { PackedFloats } from "../../graphql/scalars.ts";
import { JointGgmType } from "./result.types.ts";

@Resolver(() => JointGgmType)
export class GroupingResolver {
  @FieldResolver(() => PackedFloats, {
    complexity: COSTLY,
    description:
      "For choosing bins: the numbers in the column `groupBy`, rising, of all the visits that the run was given. Empty for text.",
  })
  groupingValues(
    @Root() { run, groupBy }: { run: Run; groupBy: string },
    @Ctx() { db }: Context,
  ): Promise<number[]> {
    return catalogued(db, `grouping ${run.id}`, run.studyIds, async () => {
      const { visits, studies } = poolSamples(await loadSamples(db, run.input.cohortIds));
      const { values } = visitColumn(visits, studies, groupBy);
      return values.filter((value) => typeof value === "number").sort((a, b) => a - b);
    });
  }
}
