import { Field, Float, ID, ObjectType } from "type-graphql";
import { RegionType } from "../atlases/atlas.types.ts";

@ObjectType("StudyFinding", { description: "One study's evidence for an edge." })
export class StudyFindingType {
  @Field(() => String, { description: "The study's name." })
  study!: string;

  @Field(() => ID, { description: "The newest run that found it." })
  runId!: string;

  @Field(() => Float, { description: "The effect; for FC and age, Fisher z per year." })
  estimate!: number;

  @Field(() => Float, { description: "Its standard error." })
  se!: number;

  @Field(() => Float, { description: "Adjusted for false discoveries." })
  q!: number;
}

@ObjectType("ConvergentEdge", { description: "A pair of regions with the same finding in several studies." })
export class ConvergentEdgeType {
  @Field(() => RegionType, { description: "One end." })
  source!: RegionType;

  @Field(() => RegionType, { description: "The other end." })
  target!: RegionType;

  @Field(() => [StudyFindingType], { description: "One for each study." })
  findings!: StudyFindingType[];

  @Field(() => Float, {
    nullable: true,
    description: "The share of sampled visits with a tract there. Null where no study on the atlas has SC.",
  })
  structuralSupport!: number | null;
}
