import type { NoteLevel } from "@commissure/formats/import/findings";
import { Field, Float, ID, InputType, Int, ObjectType } from "type-graphql";
import { enumOf } from "../graphql/enums.ts";
import { Json } from "../graphql/scalars.ts";
import { MeasurementKindEnum, SexEnum } from "../studies/visit.types.ts";

@InputType({ description: "What to import. Files are named as they were in the upload." })
export class ImportInput {
  @Field(() => ID, { description: "From `createUpload`." })
  uploadId!: string;

  @Field(() => String, { description: "The study to create, or to add to." })
  study!: string;

  @Field(() => String, {
    nullable: true,
    description: "A manifest or one data file. Without it, the upload is read as a folder.",
  })
  path?: string | null;

  @Field(() => String, {
    nullable: true,
    description:
      "A built-in atlas's name, or an uploaded table. Without it, a new study gets an atlas of its own.",
  })
  atlas?: string | null;

  @Field(() => String, { nullable: true, description: "An uploaded table of participants." })
  participants?: string | null;

  @Field(() => Json, {
    nullable: true,
    description: "An object of settings and answers, by key; `importSettings` lists them.",
  })
  settings?: unknown;
}

@ObjectType("ImportSetting", { description: "Something that an import can be told." })
export class ImportSettingType {
  @Field(() => String, { description: "Its key in `settings`, and for `--set`." })
  key!: string;

  @Field(() => String, { description: "What it says." })
  description!: string;

  @Field(() => [String], { description: "The values that it takes. Empty for free text." })
  options!: string[];
}

@ObjectType("ImportQuestion", {
  description: "What the files leave open. Answer it in `settings`, and preview again.",
})
class QuestionType {
  @Field(() => String, { description: "The setting that answers it." })
  key!: string;

  @Field(() => String, { description: "The question, with the file that raised it." })
  prompt!: string;

  @Field(() => [String], { description: "The likely answers. Empty for free text." })
  options!: string[];
}

const NoteLevelEnum = enumOf<NoteLevel>("ImportNoteLevel", "What sort of remark it is.", {
  reading: "How the importer understood the files.",
  repair: "A change to what the files say.",
  warning: "Something to check before committing.",
});

@ObjectType("ImportNote", {
  description: "One remark, said once for all the files or rows that it concerns.",
})
class NoteType {
  @Field(() => NoteLevelEnum, { description: "What sort of remark it is." })
  level!: string;

  @Field(() => String, { description: "The remark." })
  message!: string;

  @Field(() => Int, { description: "How many files or rows it concerns; 0 for the import as a whole." })
  count!: number;

  @Field(() => [String], { description: "The first few of them." })
  examples!: string[];
}

@ObjectType("ImportColumn", { description: "How a table's column was understood." })
class ColumnType {
  @Field(() => String, { description: "The table's file." })
  table!: string;

  @Field(() => String, { description: "The column's heading." })
  name!: string;

  @Field(() => String, {
    description:
      "Such as `participant`, `age` or `scFile`; `number` or `text` for a phenotype; `region` for regional values; or `ignored`.",
  })
  role!: string;
}

@ObjectType("ImportMeasure", { description: "The scans of one kind and measure." })
class MeasureType {
  @Field(() => MeasurementKindEnum, { description: "What was measured." })
  kind!: string;

  @Field(() => String, { description: "Such as `r`, `z` or `count`." })
  measure!: string;

  @Field(() => Boolean, { description: "True for FC that will be computed from time series." })
  derived!: boolean;

  @Field(() => Int, { description: "How many scans." })
  count!: number;
}

@ObjectType("ImportAtlas", { description: "The atlas that an import is on." })
class AtlasType {
  @Field(() => String, { description: "Its name." })
  name!: string;

  @Field(() => Int, { description: "How many regions it has." })
  regionCount!: number;

  @Field(() => String, {
    description: "`built-in`, `table`, `own` (made from the files) or `stored` (the study's).",
  })
  origin!: string;
}

@ObjectType("ImportScan", { description: "A file as it was read for one visit." })
class ScanType {
  @Field(() => MeasurementKindEnum, { description: "What was measured." })
  kind!: string;

  @Field(() => String, { description: "Its name in the upload." })
  file!: string;

  @Field(() => String, { description: "Such as `r`, `z` or `count`." })
  measure!: string;

  @Field(() => Int, { nullable: true, description: "The retained frames, where known." })
  frames!: number | null;

  @Field(() => [String], { description: "The labels of the regions without values." })
  missingRegions!: string[];

  @Field(() => [String], { description: "The repairs made to it." })
  notes!: string[];
}

const StatusEnum = enumOf("ImportVisitStatus", "What an import does to a visit.", {
  new: "Adds it.",
  changed: "Adds scans or details to it.",
  stored: "Nothing, as the study has all of it.",
});

@ObjectType("ImportVisit", { description: "A row with the files that it pairs with." })
export class ImportVisitType {
  @Field(() => String, { description: "The study's own id for the person." })
  participantId!: string;

  @Field(() => String, { description: "The visit's name." })
  name!: string;

  @Field(() => Float, { nullable: true, description: "In years, at this visit." })
  age!: number | null;

  @Field(() => SexEnum, { nullable: true, description: "As the study recorded it." })
  sex!: string | null;

  @Field(() => String, { nullable: true, description: "Where it took place." })
  site!: string | null;

  @Field(() => Float, { nullable: true, description: "Mean framewise displacement in millimetres." })
  motion!: number | null;

  @Field(() => StatusEnum, { description: "What the import does to it." })
  status!: string;

  @Field(() => [ScanType], { description: "Its scans." })
  scans!: ScanType[];
}

@ObjectType("ImportPreview", {
  description: "What an import would do. Every file has been read, and nothing written.",
})
export class ImportPreviewType {
  @Field(() => Boolean, {
    description: "True where there is no question and no problem, so it can be committed.",
  })
  ready!: boolean;

  @Field(() => String, { description: "The study's name." })
  study!: string;

  @Field(() => Boolean, { description: "Whether it adds to a study that exists." })
  studyExists!: boolean;

  @Field(() => String, {
    nullable: true,
    description: "How the files were found, such as `manifest` or `XCP-D folder`.",
  })
  layout!: string | null;

  @Field(() => AtlasType, {
    nullable: true,
    description: "Null until the questions and problems before it are settled.",
  })
  atlas!: AtlasType | null;

  @Field(() => Int, { description: "The people in these files." })
  participantCount!: number;

  @Field(() => Int, { description: "The visits in these files." })
  visitCount!: number;

  @Field(() => Int, { description: "The visits that the study lacks." })
  newVisitCount!: number;

  @Field(() => Int, { description: "The stored visits that gain scans or details." })
  changedVisitCount!: number;

  @Field(() => Int, { description: "The scans that the study lacks, without derived FC." })
  newScanCount!: number;

  @Field(() => [ColumnType], { description: "The tables' columns." })
  columns!: ColumnType[];

  @Field(() => [MeasureType], { description: "The scans by kind and measure." })
  measures!: MeasureType[];

  @Field(() => [String], { description: "Files whose participant has no row in the participant table." })
  unmatchedFiles!: string[];

  @Field(() => [String], { description: "Rows that have no file, as the id and its place." })
  unmatchedRows!: string[];

  @Field(() => [NoteType], { description: "Guesses, repairs and warnings." })
  notes!: NoteType[];

  @Field(() => [QuestionType], { description: "What must be answered." })
  questions!: QuestionType[];

  @Field(() => [String], { description: "What must be put right, each with its file and cause." })
  problems!: string[];
}
