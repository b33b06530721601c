import { Field, Int, ObjectType } from "type-graphql";

@ObjectType("ResultColumn", { description: "One column of a result table." })
class ResultColumnType {
  @Field(() => String, { description: "Its header." })
  name!: string;

  @Field(() => String, { description: "What its values mean, with their unit." })
  description!: string;
}

@ObjectType("ResultTable", { description: "One of a run's result files." })
export class ResultTableType {
  @Field(() => String, { description: "The file's name without `.tsv`." })
  name!: string;

  @Field(() => String, { description: "What it holds." })
  description!: string;

  @Field(() => Int, { description: "Rows, without the header." })
  rowCount!: number;

  @Field(() => Boolean, { description: "Whether its rows are about single people." })
  individual!: boolean;

  @Field(() => [ResultColumnType], { description: "Its columns, in order." })
  columns!: ResultColumnType[];

  @Field(() => String, { description: "The path at which this server gives the whole table as TSV." })
  downloadPath!: string;
}
