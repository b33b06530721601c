import { couplingOverAge, predictionsOf } from "@commissure/compute/analyses/joint-gcn/individuals";
import {
  type CouplingReport,
  type ModelReport,
  PERSONAL_TABLE,
  PREDICTIONS_TABLE,
  REPORT_ARTIFACT,
  type Report,
} from "@commissure/compute/analyses/joint-gcn/report";
import type { Run } from "@commissure/compute/runs/run";
import type { Atlas } from "@commissure/graph-db/model";
import { Arg, Ctx, FieldResolver, Int, Resolver, Root } from "type-graphql";
import { loadAtlas, requireFunctionalNetwork, requireRegion } from "../../atlases/regions.ts";
import type { Context } from "../../context.ts";
import { ApiError } from "../../errors.ts";
import { COSTLY } from "../../graphql/query-limits.ts";
import { hasResultOf, loadArtifact, loadTable } from "../../runs/results.ts";
import { RunType } from "../../runs/run.types.ts";
import { CouplingRegionType, CouplingType, PersonalCouplingType } from "./coupling.types.ts";
import { ModelType, PredictionsType } from "./model.types.ts";
import { JointGcnType } from "./result.types.ts";

type Result = Report & { run: Run; atlas: Atlas };
type Model = ModelReport & Pick<Result, "run" | "repeats">;
type Coupling = CouplingReport & { atlas: Atlas };

/** GraphQL has no NaN or infinity. */
function withNulls<Fields extends object>(fields: Fields): Fields {
  const entries = Object.entries(fields).map(([key, value]) => [
    key,
    typeof value === "number" && !Number.isFinite(value) ? null : value,
  ]);
  return Object.fromEntries(entries);
}

@Resolver(() => RunType)
export class RunResolver {
  @FieldResolver(() => JointGcnType, {
    nullable: true,
    description: "The result of a `joint-gcn` run that has succeeded; otherwise null.",
  })
  async jointGcn(@Root() run: Run, @Ctx() context: Context): Promise<Result | null> {
    if (!hasResultOf(run, "joint-gcn")) return null;
    const report = await loadArtifact<Report>(context, run, REPORT_ARTIFACT);
    return { ...report, run, atlas: await loadAtlas(context, report.atlasId) };
  }
}

@Resolver(() => JointGcnType)
export class ResultResolver {
  @FieldResolver(() => [ModelType], { description: "Joint-GCN, then the baselines, then any other models." })
  models(
    @Root() { run, repeats, models }: Result,
    @Arg("name", () => String, { nullable: true, description: "Only the model of this name." }) name:
      | string
      | null,
  ): Model[] {
    return models
      .filter((model) => model.name === (name ?? model.name))
      .map((model) => ({
        ...model,
        run,
        repeats,
        scores: model.scores.map(withNulls),
        comparisons: model.comparisons.map(withNulls),
      }));
  }

  @FieldResolver(() => CouplingType, { description: "The learned coupling map." })
  coupling(@Root() { atlas, coupling }: Result): Coupling {
    return {
      ...withNulls(coupling),
      atlas,
      agreement: withNulls(coupling.agreement),
      relations: coupling.relations.map(withNulls),
    };
  }

  @FieldResolver(() => PersonalCouplingType, {
    nullable: true,
    complexity: COSTLY,
    description:
      "Personal coupling over age in one region, or its mean in a network or the whole brain. Null for the published recipe, which has none.",
  })
  async personalCoupling(
    @Root() { run, atlas, recipe }: Result,
    @Arg("region", () => String, { nullable: true, description: "A region's label." }) region: string | null,
    @Arg("network", () => String, { nullable: true, description: "A functional network." }) network:
      | string
      | null,
    @Ctx() context: Context,
  ): Promise<object | null> {
    if (region && network) throw new ApiError("BAD_USER_INPUT", "Name a region or a network, but not both.");
    if (recipe === "published") return null;
    let chosen = [...atlas.regions.keys()];
    if (region) chosen = [requireRegion(atlas, region).index];
    if (network) chosen = requireFunctionalNetwork(atlas, network);
    return couplingOverAge(await loadTable(context, run, PERSONAL_TABLE), atlas.regions.length, chosen);
  }
}

@Resolver(() => ModelType)
export class ModelResolver {
  @FieldResolver(() => PredictionsType, {
    complexity: COSTLY,
    description: "Each held-out visit's prediction in one repeat.",
  })
  async predictions(
    @Root() { run, name, repeats }: Model,
    @Arg("repeat", () => Int, { defaultValue: 1, description: "From 1." }) repeat: number,
    @Ctx() context: Context,
  ): Promise<object> {
    if (repeat < 1 || repeat > repeats)
      throw new ApiError("BAD_USER_INPUT", `This run has repeats 1 to ${repeats}.`);
    return predictionsOf(await loadTable(context, run, PREDICTIONS_TABLE), name, repeat);
  }
}

const REGIONAL = [
  "weight",
  "weightSd",
  "beta",
  "sd",
  "statistic",
  "p",
  "bilateralWeight",
  "bilateralBeta",
  "descriptive",
  "gradient",
] as const;

@Resolver(() => CouplingType)
export class CouplingResolver {
  @FieldResolver(() => [CouplingRegionType], { description: "Every region, in atlas order." })
  regions(@Root() coupling: Coupling): object[] {
    const { regions } = coupling.atlas;
    return regions.map((region, index) => ({
      ...withNulls(Object.fromEntries(REGIONAL.map((name) => [name, coupling[name][index]]))),
      region,
      significant: coupling.significant[index] === 1,
      partner: regions[coupling.partner[index]] ?? null,
    }));
  }
}
