import type { Run } from "@commissure/compute/runs/run";
import type { Cohort, Network, Study } from "@commissure/graph-db/model";
import { Arg, Field, FieldResolver, ObjectType, Resolver, Root } from "type-graphql";
import { NetworkType } from "../networks/network.types.ts";
import { RunType } from "../runs/run.types.ts";
import { CohortType, StudyType } from "../studies/study.types.ts";

@ObjectType("DataDownloads", { description: "Paths on this server from which an analyst may GET the data." })
class DataDownloadsType {
  @Field(() => String, {
    description: "A zip archive of a manifest and labelled TSV files, which import reads back.",
  })
  folder!: string;

  @Field(() => String, {
    description: "NumPy stacks of SC, FC and regional values, with ids and labels, as one `.npz`.",
  })
  matrices!: string;

  @Field(() => String, { description: "A TSV table with a row per visit." })
  participants!: string;
}

const DATA = { description: "Where to download its data." };

function dataDownloads(base: string): DataDownloadsType {
  return {
    folder: `${base}/export.zip`,
    matrices: `${base}/matrices.npz`,
    participants: `${base}/participants.tsv`,
  };
}

@Resolver(() => StudyType)
class StudyDownloadsResolver {
  @FieldResolver(() => DataDownloadsType, DATA)
  downloads(@Root() { id }: Study): DataDownloadsType {
    return dataDownloads(`/download/studies/${id}`);
  }
}

@Resolver(() => CohortType)
class CohortDownloadsResolver {
  @FieldResolver(() => DataDownloadsType, DATA)
  downloads(@Root() { id }: Cohort): DataDownloadsType {
    return dataDownloads(`/download/cohorts/${id}`);
  }
}

@Resolver(() => NetworkType)
class NetworkDownloadsResolver {
  @FieldResolver(() => String, { description: "The path on this server of the network as GraphML." })
  graphmlPath(@Root() { id }: Network): string {
    return `/download/networks/${id}/network.graphml`;
  }

  @FieldResolver(() => String, { description: "The path of a zip archive of its BrainNet Viewer files." })
  brainNetPath(@Root() { id }: Network): string {
    return `/download/networks/${id}/brainnet.zip`;
  }
}

@Resolver(() => RunType)
class RunBundleResolver {
  @FieldResolver(() => String, {
    description:
      "The path of one zip archive of its tables, networks, parameters, hashes and methods paragraph.",
  })
  bundlePath(
    @Root() { id }: Run,
    @Arg("individuals", () => Boolean, {
      defaultValue: false,
      description: "Whether to add the tables that have a row per visit.",
    })
    individuals: boolean,
  ): string {
    return `/download/runs/${id}/bundle.zip${individuals ? "?individuals=true" : ""}`;
  }
}

export const EXPORT_RESOLVERS = [
  StudyDownloadsResolver,
  CohortDownloadsResolver,
  NetworkDownloadsResolver,
  RunBundleResolver,
] as const;
