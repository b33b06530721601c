import { runUserQuery } from "@commissure/graph-db/user-query";
import { Arg, Ctx, Query, Resolver } from "type-graphql";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { Json } from "../graphql/scalars.ts";

@Resolver()
export class CypherResolver {
  @Requires("owner")
  @Query(() => Json, {
    description: "Reads the graph with Cypher, and returns one object per row. It cannot write.",
  })
  cypher(
    @Arg("statement", () => String, { description: "The query." }) statement: string,
    @Arg("parameters", () => Json, { nullable: true, description: "Values for its `$names`." }) parameters:
      | object
      | null,
    @Ctx() { db }: Context,
  ): Promise<unknown> {
    return runUserQuery(db, statement, { ...parameters });
  }
}
