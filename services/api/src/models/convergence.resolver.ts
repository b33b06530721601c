import { supportedEdges } from "@commissure/compute/models/convergence";
import type { Layer } from "@commissure/graph-db/model";
import { listStudies } from "@commissure/graph-db/studies";
import { Args, ArgsType, Ctx, Field, Float, Int, Query, Resolver } from "type-graphql";
import { Requires } from "../access/requires.ts";
import { loadAtlas } from "../atlases/regions.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { type Connection, connectionOf, PageArgs, paginateList } from "../graphql/connection.ts";
import { enumOf } from "../graphql/enums.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { LayerEnum } from "../networks/network.types.ts";
import { ConvergentEdgeType } from "./convergence.types.ts";

const DirectionEnum = enumOf("Direction", "The sign of an effect.", {
  rising: "Positive.",
  falling: "Negative.",
});

const ConvergentEdgeConnection = connectionOf("ConvergentEdge", () => ConvergentEdgeType);

@ArgsType()
class ConvergenceArgs extends PageArgs {
  @Field(() => String, { description: "The id of the studies' atlas, such as `aal116`." })
  atlas!: string;

  @Field(() => String, { defaultValue: "age", description: "The tested effect, as runs name it." })
  term!: string;

  @Field(() => LayerEnum, { defaultValue: "fc", description: "The edges that were modelled." })
  modality!: Layer;

  @Field(() => DirectionEnum, {
    defaultValue: "rising",
    description: "The sign that the findings must have.",
  })
  direction!: string;

  @Field(() => Int, { defaultValue: 2, description: "The fewest separate studies." })
  studies!: number;

  @Field(() => Float, {
    defaultValue: 0.5,
    description: "The smallest share of visits with a tract there; 0 asks for none.",
  })
  structuralSupport!: number;
}

@Resolver()
export class ConvergenceResolver {
  @Requires("viewer")
  @Query(() => ConvergentEdgeConnection, {
    complexity: 5 * COSTLY,
    description:
      "Edges with the same finding in several studies, across all current runs on single studies. By default: FC that strengthens with age in two studies and has a tract.",
  })
  async convergentEdges(
    @Args(() => ConvergenceArgs) args: ConvergenceArgs,
    @Ctx() context: Context,
  ): Promise<Connection<ConvergentEdgeType>> {
    const { term, modality, direction, studies, structuralSupport } = args;
    const { scope } = context.principal;
    const visible = await listStudies(context.db, scope);
    if (!visible.some(({ atlasId }) => atlasId === args.atlas)) {
      const known = [...new Set(visible.map(({ atlasId }) => atlasId))].join(", ") || "none";
      throw new ApiError(
        "NOT_FOUND",
        `No study uses the atlas "${args.atlas}". The atlases in use are: ${known}.`,
      );
    }
    const atlas = await loadAtlas(context, args.atlas);
    const query = { term, modality, sign: direction === "rising" ? 1 : -1, studies, scope };
    const names = new Map(visible.map(({ id, name }) => [id, name]));
    const edges = (await supportedEdges(context.db, atlas, query, structuralSupport)).map((edge) => ({
      ...edge,
      source: atlas.regions[edge.source],
      target: atlas.regions[edge.target],
      findings: edge.findings.map((finding) => ({ ...finding, study: names.get(finding.studyId) ?? "" })),
    }));
    return paginateList(args, edges);
  }
}
