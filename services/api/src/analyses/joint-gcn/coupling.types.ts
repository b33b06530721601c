import type { MapName, Relation } from "@commissure/compute/analyses/joint-gcn/report";
import { Field, Float, ObjectType } from "type-graphql";
import { RegionType } from "../../atlases/atlas.types.ts";
import { enumOf } from "../../graphql/enums.ts";
import { PackedFloats } from "../../graphql/scalars.ts";
import { CurveType, VisitsType } from "./model.types.ts";

const MapEnum = enumOf<MapName>("GcnMap", "A learned value for each region.", {
  weight: "The coupling c.",
  beta: "|β|, how strongly a visit's own coupling moves c.",
});

const ReferenceEnum = enumOf<Relation["reference"]>("GcnReference", "A map to compare with.", {
  descriptive: "Mean descriptive coupling.",
  gradient: "The principal FC gradient.",
  "earlier-run": "The same map of the run that the setting `run` names.",
});

@ObjectType("GcnRegion", { description: "One region's coupling." })
export class CouplingRegionType {
  @Field(() => RegionType, { description: "The region." })
  region!: RegionType;

  @Field(() => Float, { description: "The mean c over folds and repeats, from 0 to 1." })
  weight!: number;

  @Field(() => Float, { nullable: true, description: "Its deviation between them; null for one fit." })
  weightSd!: number | null;

  @Field(() => Float, {
    description:
      "|β| in the fit on all visits, in logits per deviation of descriptive coupling. It also responds to connection strength.",
  })
  beta!: number;

  @Field(() => Float, {
    nullable: true,
    description: "The tested map's deviation between folds and repeats; null for one fit.",
  })
  sd!: number | null;

  @Field(() => Float, { description: "What meets the null: |β|, or |c − 0.5|, in the fit on all visits." })
  statistic!: number;

  @Field(() => Float, { nullable: true, description: "Family-wise; null without nulls." })
  p!: number | null;

  @Field(() => Boolean, { description: "Whether p is at most 0.05." })
  significant!: boolean;

  @Field(() => RegionType, {
    nullable: true,
    description: "The matching region of the other hemisphere, if any.",
  })
  partner!: RegionType | null;

  @Field(() => Float, { nullable: true, description: "The mean weight of the region and its partner." })
  bilateralWeight!: number | null;

  @Field(() => Float, { nullable: true, description: "Their mean beta." })
  bilateralBeta!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "The visits' mean Spearman correlation of the region's SC and FC; null with too few tracts.",
  })
  descriptive!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "The principal gradient of the mean FC, with a mean square of one.",
  })
  gradient!: number | null;
}

@ObjectType("GcnRelation", { description: "A learned map against another map." })
class RelationType {
  @Field(() => MapEnum, { description: "The learned map." })
  map!: string;

  @Field(() => ReferenceEnum, { description: "The other." })
  reference!: string;

  @Field(() => Float, { description: "Spearman's correlation over regions." })
  correlation!: number;

  @Field(() => Float, {
    nullable: true,
    description: "Two-sided, against equally smooth maps; null without coordinates.",
  })
  p!: number | null;
}

@ObjectType("GcnAgreement", { description: "Spearman correlations of the tested map between fits." })
class AgreementType {
  @Field(() => Float, {
    nullable: true,
    description: "The mean between folds and repeats. Their training sets overlap, so it is optimistic.",
  })
  folds!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "Between two unrelated halves of the people; null without nulls.",
  })
  halves!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "The same with a shuffled target: what anatomy alone gives.",
  })
  shuffledHalves!: number | null;
}

@ObjectType("GcnCoupling", { description: "The learned coupling map, and what it is worth." })
export class CouplingType {
  @Field(() => MapEnum, {
    description: "The map that the null tests: `BETA`, or `WEIGHT` in the published recipe.",
  })
  tested!: string;

  @Field(() => [Float], { description: "Each shuffled-label fit's largest statistic, in rising order." })
  nullMaxima!: number[];

  @Field(() => Float, {
    nullable: true,
    description: "The statistic that a region must exceed; null with fewer than 19 nulls.",
  })
  threshold!: number | null;

  @Field(() => Boolean, {
    description: "Whether transmodal regions are positive. Otherwise the gradient's sign is arbitrary.",
  })
  gradientOriented!: boolean;

  @Field(() => AgreementType, { description: "How stable the map is." })
  agreement!: AgreementType;

  @Field(() => [RelationType], {
    description: "The maps against descriptive coupling, the gradient and an earlier run.",
  })
  relations!: RelationType[];
}

@ObjectType("GcnPersonalCoupling", {
  description: "The personal coupling of each visit with an age, from the fits that held it out.",
})
export class PersonalCouplingType extends VisitsType {
  @Field(() => PackedFloats, { description: "sigmoid(θ + |β|ρ), from 0 to 1." })
  coupling!: Float64Array;

  @Field(() => CurveType, {
    nullable: true,
    description: "A least-squares cubic in age, for the eye: it treats visits as independent.",
  })
  trend!: CurveType | null;
}
