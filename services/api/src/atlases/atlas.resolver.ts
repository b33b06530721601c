import type { Atlas } from "@commissure/graph-db/model";
import { listStudies } from "@commissure/graph-db/studies";
import { Ctx, FieldResolver, Int, Query, Resolver, Root } from "type-graphql";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { AtlasType } from "./atlas.types.ts";
import { functionalNetworksOf, loadAtlas } from "./regions.ts";

@Resolver(() => AtlasType)
export class AtlasResolver {
  @Requires("viewer")
  @Query(() => [AtlasType], { description: "The atlases of the studies that you may see." })
  async atlases(@Ctx() context: Context): Promise<Atlas[]> {
    const studies = await listStudies(context.db, context.principal.scope);
    return Promise.all(
      [...new Set(studies.map((study) => study.atlasId))].map((id) => loadAtlas(context, id)),
    );
  }

  @FieldResolver(() => Int, { description: "How many regions it has." })
  regionCount(@Root() atlas: Atlas): number {
    return atlas.regions.length;
  }

  @FieldResolver(() => [String], {
    description: "The names of its functional networks, in order of first use.",
  })
  functionalNetworks(@Root() atlas: Atlas): string[] {
    return functionalNetworksOf(atlas);
  }
}
