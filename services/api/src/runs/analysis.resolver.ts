import { ANALYSES } from "@commissure/compute/analyses/registry";
import { describeParameters } from "@commissure/compute/runs/parameters";
import { Field, ObjectType, Query, Resolver } from "type-graphql";
import { Requires } from "../access/requires.ts";
import { Json } from "../graphql/scalars.ts";

@ObjectType("Analysis", { description: "Something that `startRun` can run." })
class AnalysisType {
  @Field(() => String, { description: "The name to run it by." })
  name!: string;

  @Field(() => String, { description: "Its name, for people." })
  title!: string;

  @Field(() => String, { description: "The question that it answers." })
  description!: string;

  @Field(() => Json, { description: "Its settings as a JSON Schema, with defaults and descriptions." })
  parameterSchema!: object;
}

@Resolver()
export class AnalysisResolver {
  @Requires("viewer")
  @Query(() => [AnalysisType], { description: "Every analysis." })
  analyses(): AnalysisType[] {
    return ANALYSES.map(({ name, title, description, parameters }) => ({
      name,
      title,
      description,
      parameterSchema: describeParameters(parameters),
    }));
  }
}
