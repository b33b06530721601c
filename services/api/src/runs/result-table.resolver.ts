import { rowsOf, type TableOutline } from "@commissure/compute/results/stored-table";
import type { Cell, Table } from "@commissure/compute/results/table";
import type { Run } from "@commissure/compute/runs/run";
import type { Artifact } from "@commissure/graph-db/artifacts";
import { Arg, Ctx, FieldResolver, Int, Resolver, Root } from "type-graphql";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { Json } from "../graphql/scalars.ts";
import { LIMITS } from "../limits.ts";
import { ResultTableType } from "./result-table.types.ts";
import { artifactsOfRun, valueOfArtifact } from "./results.ts";
import { RunType } from "./run.types.ts";

type ListedTable = ResultTableType & { artifact: Artifact };

@Resolver(() => RunType)
export class RunTablesResolver {
  @FieldResolver(() => [ResultTableType], { description: "Its result tables, by name." })
  async tables(@Root() run: Run, @Ctx() context: Context): Promise<ListedTable[]> {
    return (await artifactsOfRun(context, run, "table")).map((artifact) => ({
      ...(artifact.outline as TableOutline),
      name: artifact.name,
      downloadPath: `/download/runs/${run.id}/tables/${artifact.name}.tsv`,
      artifact,
    }));
  }

  @FieldResolver(() => ResultTableType, { nullable: true, description: "One result table." })
  async table(
    @Root() run: Run,
    @Arg("name", () => String, { description: "Its name, such as `edges`." }) name: string,
    @Ctx() context: Context,
  ): Promise<ListedTable | undefined> {
    return (await this.tables(run, context)).find((table) => table.name === name);
  }
}

@Resolver(() => ResultTableType)
export class ResultTableResolver {
  @FieldResolver(() => Json, {
    description: "Rows as lists of cells, in the order of `columns`. Null is missing.",
  })
  async rows(
    @Root() { artifact }: ListedTable,
    @Arg("first", () => Int, { defaultValue: 100, description: `How many, at most ${LIMITS.tableRows}.` })
    first: number,
    @Arg("offset", () => Int, { defaultValue: 0, description: "How many to pass over." }) offset: number,
    @Ctx() context: Context,
  ): Promise<Cell[][]> {
    if (first < 0 || first > LIMITS.tableRows || offset < 0) {
      throw new ApiError(
        "BAD_USER_INPUT",
        `Ask for 0 to ${LIMITS.tableRows} rows from an offset of 0 or more, or use \`downloadPath\`.`,
      );
    }
    return [...rowsOf(await valueOfArtifact<Table>(context, artifact), offset, offset + first)];
  }
}
