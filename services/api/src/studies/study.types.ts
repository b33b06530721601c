import { Field, Float, ID, Int, ObjectType } from "type-graphql";
import { Json } from "../graphql/scalars.ts";

@ObjectType("Study", { description: "People who were scanned and imported together, on one atlas." })
export class StudyType {
  @Field(() => ID, { description: "Its id." })
  id!: string;

  @Field(() => String, { description: "The name that it was imported under." })
  name!: string;

  @Field(() => Boolean, { description: "True where the data are simulated, as the demo's are." })
  simulated!: boolean;

  @Field(() => Json, { description: "The preprocessing that the user or the pipeline declared, by step." })
  preprocessing!: object;

  @Field(() => String, { description: "When it was first imported, in ISO 8601." })
  createdAt!: string;
}

@ObjectType("StudyCounts", { description: "What a study holds." })
export class StudyCountsType {
  @Field(() => Int, { description: "People." })
  participants!: number;

  @Field(() => Int, { description: "Visits of all people together." })
  visits!: number;

  @Field(() => Float, { nullable: true, description: "The lowest age at any visit, in years." })
  youngest!: number | null;

  @Field(() => Float, { nullable: true, description: "The highest age at any visit, in years." })
  oldest!: number | null;

  @Field(() => [String], { description: "The sites' names." })
  sites!: string[];

  @Field(() => Int, { description: "Visits with a structural matrix." })
  sc!: number;

  @Field(() => Int, { description: "Visits with a functional matrix, imported or derived." })
  fc!: number;

  @Field(() => Int, { description: "Visits with regional time series." })
  timeseries!: number;

  @Field(() => Int, { description: "Visits with one value per region." })
  regional!: number;
}

@ObjectType("Participant", { description: "One person in one study." })
export class ParticipantType {
  @Field(() => ID, { description: "Identifies the person across all studies." })
  id!: string;

  @Field(() => String, { description: "The study's own id for the person, as text." })
  participantId!: string;
}

@ObjectType("Cohort", { description: "A frozen selection of visits, from one study or several." })
export class CohortType {
  @Field(() => ID, { description: "Its id." })
  id!: string;

  @Field(() => String, { description: "Its name, or the study's where a run froze a whole study." })
  name!: string;

  @Field(() => Boolean, {
    description: "False where a run froze a whole study; such cohorts are not listed.",
  })
  saved!: boolean;

  @Field(() => String, { description: "When it was frozen, in ISO 8601." })
  createdAt!: string;
}
