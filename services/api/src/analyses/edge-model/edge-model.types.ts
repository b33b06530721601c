import { Field, Float, Int, ObjectType } from "type-graphql";
import { AtlasType } from "../../atlases/atlas.types.ts";
import { PackedFloats, PackedInts } from "../../graphql/scalars.ts";
import { EffectMapType, EstimateType } from "../../models/effect.types.ts";
import { LayerEnum } from "../../networks/network.types.ts";

@ObjectType("BlockEffect", {
  description: "The effect on the mean of the edges between two networks, or within one.",
})
export class BlockEffectType extends EstimateType {
  @Field(() => String, { description: "One network." })
  first!: string;

  @Field(() => String, { description: "The other, or the same." })
  second!: string;

  @Field(() => Int, { description: "Its significant edges with a positive effect." })
  positiveEdges!: number;

  @Field(() => Int, { description: "Its significant edges with a negative effect." })
  negativeEdges!: number;
}

@ObjectType("EffectComponent", {
  description: "Connected edges of one sign. Its p supports the whole, and no single edge.",
})
export class EffectComponentType {
  @Field(() => Int, { description: "1 or −1." })
  sign!: number;

  @Field(() => Float, { description: "Family-wise over both signs." })
  p!: number;

  @Field(() => Int, { description: "Its size." })
  edgeCount!: number;

  @Field(() => PackedInts, { description: "Its edges, as positions in the map." })
  pairs!: ArrayLike<number>;

  @Field(() => [Int], { description: "The indices of the regions that it joins." })
  regions!: number[];
}

@ObjectType("EdgeEffect", { description: "One tested effect." })
export class EdgeEffectType {
  @Field(() => String, { description: "Such as `age` or `sex (male − female)`." })
  name!: string;

  @Field(() => String, { description: "Of its estimates, such as Fisher z per year." })
  unit!: string;

  @Field(() => Boolean, {
    description: "Whether variances are robust, as they are for repeat visits, relatives and unequal groups.",
  })
  robust!: boolean;

  @Field(() => EffectMapType, { description: "The effect on every pair." })
  map!: EffectMapType;

  @Field(() => PackedFloats, {
    description: "Each pair's estimate in residual standard deviations; for two groups, Cohen's d.",
  })
  size!: ArrayLike<number>;

  @Field(() => PackedFloats, { description: "Each pair's p by max-statistic permutation." })
  familyWiseP!: ArrayLike<number>;

  @Field(() => EstimateType, { description: "The effect on the mean of all edges." })
  wholeBrain!: EstimateType;

  @Field(() => [BlockEffectType], { description: "The effect on each pair of networks." })
  blocks!: BlockEffectType[];

  @Field(() => [EffectComponentType], {
    description: "The 50 largest components of the network-based statistic.",
  })
  components!: EffectComponentType[];
}

@ObjectType("EdgeModel", { description: "A linear model on every edge." })
export class EdgeModelType {
  @Field(() => AtlasType, { description: "The regions." })
  atlas!: AtlasType;

  @Field(() => LayerEnum, { description: "Which matrices were modelled." })
  modality!: string;

  @Field(() => [EdgeEffectType], { description: "One, or one for each group after the first." })
  effects!: EdgeEffectType[];
}
