import { materialiseNetwork, meanCohortId } from "@commissure/compute/networks/materialise";
import { fullMatrices } from "@commissure/compute/networks/matrices";
import type { Layer, MeasurementKind, Network, Study } from "@commissure/graph-db/model";
import { networksOfCohorts, ownerOfNetwork } from "@commissure/graph-db/networks/find";
import { Arg, Ctx, FieldResolver, Float, ID, Mutation, Resolver, Root } from "type-graphql";
import { requireVisit } from "../access/lookups.ts";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { PackedFloats } from "../graphql/scalars.ts";
import { SampleInput } from "../runs/run.types.ts";
import { requireSample } from "../runs/samples.ts";
import { StudyType } from "../studies/study.types.ts";
import { MeasurementKindEnum } from "../studies/visit.types.ts";
import { NetworkType } from "./network.types.ts";

@Resolver(() => NetworkType)
export class MaterialiseResolver {
  @Requires("analyst")
  @Mutation(() => NetworkType, {
    description:
      "The network of one visit, or of a study's or cohort's mean, at a density. It is made by a job, returned when ready, and kept.",
  })
  async materialiseNetwork(
    @Arg("visit", () => ID, { nullable: true, description: "The visit's id." }) visit: string | null,
    @Arg("meanOf", () => SampleInput, {
      nullable: true,
      description:
        "The study or cohort to average, in place of a visit. A study's mean is within a cohort's default limits on motion and scan length.",
    })
    meanOf: SampleInput | null,
    @Arg("density", () => Float, {
      defaultValue: 0.1,
      description: "The share of pairs to keep in each layer, above 0 and up to 1.",
    })
    density: number,
    @Ctx() context: Context,
  ): Promise<Network> {
    if ((visit == null) === (meanOf == null))
      throw new ApiError("BAD_USER_INPUT", "Give either `visit` or `meanOf`.");
    const subject = await (meanOf ? requireSample(context, meanOf) : requireVisit(context, visit as string));
    return materialiseNetwork(context.db, context.compute, {
      subject,
      density,
      createdBy: context.principal.name,
    });
  }

  @FieldResolver(() => PackedFloats, {
    nullable: true,
    complexity: 5 * COSTLY,
    description:
      "The visit's or the mean's whole matrix before thinning: the upper triangle by rows, without the diagonal, with FC as r. Null for a learned network.",
  })
  async fullMatrix(
    @Root() network: Network,
    @Arg("kind", () => MeasurementKindEnum, { description: "SC or FC." }) kind: MeasurementKind,
    @Ctx() { db }: Context,
  ): Promise<Float32Array | undefined> {
    const owner = kind === "sc" || kind === "fc" ? await ownerOfNetwork(db, network.id) : undefined;
    return owner && (await fullMatrices(db, owner, [kind as Layer]))[0]?.values;
  }
}

@Resolver(() => StudyType)
export class StudyMeansResolver {
  @FieldResolver(() => [NetworkType], {
    description: "The mean networks that were made of its present visits.",
    complexity: COSTLY,
  })
  async networks(@Root() study: Study, @Ctx() context: Context): Promise<Network[]> {
    return context.loadBy(networksOfCohorts, "ownerId", await meanCohortId(context.db, study));
  }
}
