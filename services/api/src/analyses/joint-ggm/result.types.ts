import type { Report } from "@commissure/compute/analyses/joint-ggm/report";
import { Field, Float, Int, ObjectType } from "type-graphql";
import { AtlasType } from "../../atlases/atlas.types.ts";
import { enumOf } from "../../graphql/enums.ts";

const MethodEnum = enumOf<Report["method"]>("GgmMethod", "How the edges were found.", {
  default: "Shared conditioning sets and a hidden on/off status per pair, calibrated.",
  published: "The paper's procedure.",
  integrated: "Shared conditioning sets, the paper's integration, and Benjamini–Hochberg.",
  separate: "ψ-learning in each group alone.",
  "fused-lasso": "The graphical lasso with all groups fused.",
  "adjacent-fused-lasso": "The graphical lasso with neighbouring groups fused.",
  "group-lasso": "The group graphical lasso.",
});

const InputEnum = enumOf<Report["input"]>("GgmInput", "What was analysed.", {
  timeseries: "Each person's regional time series.",
  regional: "One value per region and person.",
  fc: "Each person's full correlation matrix.",
});

@ObjectType("JointGgm", {
  description: "A network of partial correlations for each group, and how it changes.",
})
export class JointGgmType {
  @Field(() => AtlasType, { description: "The atlas of every region index and matrix." })
  atlas!: AtlasType;

  @Field(() => MethodEnum, { description: "How the edges were found." })
  method!: string;

  @Field(() => InputEnum, { description: "What was analysed." })
  input!: string;

  @Field(() => String, { description: "The column that defines the groups." })
  groupBy!: string;

  @Field(() => Boolean, { description: "Whether the groups have an order." })
  ordered!: boolean;

  @Field(() => [String], { description: "The columns that were adjusted for." })
  covariates!: string[];

  @Field(() => Float, { description: "The false discovery rate, from 0 to 1." })
  fdr!: number;

  @Field(() => Int, { description: "The number of refits that each left out a tenth of the people." })
  refits!: number;

  @Field(() => Float, { nullable: true, description: "A lasso's weight on sparsity; otherwise null." })
  lambda1!: number | null;

  @Field(() => Float, { nullable: true, description: "A lasso's weight on similarity; otherwise null." })
  lambda2!: number | null;

  @Field(() => String, { description: "What the scores are under this method." })
  scoreMeaning!: string;
}
