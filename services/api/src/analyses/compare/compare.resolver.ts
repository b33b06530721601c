import type { Comparability } from "@commissure/compute/analyses/compare/verdict";
import type { Run } from "@commissure/compute/runs/run";
import { Ctx, FieldResolver, Resolver, Root } from "type-graphql";
import type { Context } from "../../context.ts";
import { COSTLY } from "../../graphql/query-limits.ts";
import { hasResultOf, loadArtifact } from "../../runs/results.ts";
import { RunType } from "../../runs/run.types.ts";
import { loadEdgeModel } from "../edge-model/edge-model.resolver.ts";
import { ComparisonType } from "./compare.types.ts";

@Resolver(() => RunType)
export class RunComparisonResolver {
  @FieldResolver(() => ComparisonType, {
    nullable: true,
    complexity: COSTLY,
    description: "Its results, if it is a finished `compare` run.",
  })
  async comparison(@Root() run: Run, @Ctx() context: Context): Promise<ComparisonType | null> {
    if (!hasResultOf(run, "compare")) return null;
    const [model, verdict] = await Promise.all([
      loadEdgeModel(context, run),
      loadArtifact<Comparability>(context, run, "comparability"),
    ]);
    return { ...model, ...verdict };
  }
}
