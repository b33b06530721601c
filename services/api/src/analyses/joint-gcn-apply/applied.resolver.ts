import { PREDICTIONS_TABLE } from "@commissure/compute/analyses/joint-gcn/report";
import { type Column, cellAt, rowCount } from "@commissure/compute/results/table";
import type { Run } from "@commissure/compute/runs/run";
import { Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from "type-graphql";
import type { Context } from "../../context.ts";
import { COSTLY } from "../../graphql/query-limits.ts";
import { PackedFloats, PackedInts } from "../../graphql/scalars.ts";
import { hasResultOf, loadTable } from "../../runs/results.ts";
import { RunType } from "../../runs/run.types.ts";

@ObjectType("AppliedPredictions", {
  description: "A stored model's predictions, with one entry for each row of the table `predictions`.",
})
class AppliedPredictionsType {
  @Field(() => PackedFloats, {
    description: "The target, or NaN where it is unknown; for two classes, 1 is the positive one.",
  })
  observed!: number[];

  @Field(() => PackedFloats, {
    description: "In the target's unit; for two classes, above 0.5 means positive.",
  })
  predicted!: number[];

  @Field(() => PackedInts, {
    description: "1 where the model was trained on the person or a relative, else 0.",
  })
  seenInTraining!: number[];
}

@Resolver(() => RunType)
export class AppliedPredictionsResolver {
  @FieldResolver(() => AppliedPredictionsType, {
    nullable: true,
    complexity: COSTLY,
    description: "Its results, if it is a finished `joint-gcn-apply` run.",
  })
  async appliedPredictions(
    @Root() run: Run,
    @Ctx() context: Context,
  ): Promise<AppliedPredictionsType | null> {
    if (!hasResultOf(run, "joint-gcn-apply")) return null;
    const table = await loadTable(context, run, PREDICTIONS_TABLE);
    const [observed, predicted, seenInTraining] = ["observed", "predicted", "seen_in_training"].map(
      (name) => {
        const column = table.columns.find((each) => each.name === name) as Column;
        return Array.from({ length: rowCount(table) }, (_, row) => Number(cellAt(column, row) ?? Number.NaN));
      },
    );
    return { observed, predicted, seenInTraining };
  }
}
