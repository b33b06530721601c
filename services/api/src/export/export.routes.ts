import { ARRAY_KINDS } from "@commissure/compute/export/arrays";
import type { DownloadOrder } from "@commissure/compute/export/download";
import { fileNamePart } from "@commissure/compute/export/file-name";
import { EXPORT_FORMATS } from "@commissure/compute/export/scan-file";
import type { DataOrder } from "@commissure/compute/export/source";
import { parseParameters } from "@commissure/compute/runs/parameters";
import type { MeasurementKind } from "@commissure/graph-db/model";
import { z } from "zod";
import { requireCohort, requireNetwork, requireRun, requireStudy } from "../access/lookups.ts";
import { ApiError } from "../errors.ts";
import type { Route } from "../http/route.ts";
import { sendDownload } from "./send.ts";

const ALL_KINDS: MeasurementKind[] = ["sc", "fc", "timeseries", "regional"];

function dataQuery(kinds: readonly MeasurementKind[]): {
  kinds: z.ZodType<MeasurementKind[]>;
  fcMeasure: z.ZodType<"r" | "z" | undefined>;
} {
  return {
    kinds: z
      .array(z.enum(kinds))
      .min(1)
      .default([...kinds]),
    fcMeasure: z.enum(["r", "z"]).optional(),
  };
}

const FOLDER_QUERY = z.object({ ...dataQuery(ALL_KINDS), format: z.enum(EXPORT_FORMATS).default("tsv") });
const ARRAYS_QUERY = z.object(dataQuery(ARRAY_KINDS));
const BUNDLE_QUERY = z.object({ individuals: z.boolean().default(false) });

type Ordering = (of: DataOrder["of"], query: Record<string, unknown>) => DownloadOrder;

const DATA_FILES: Record<string, Ordering> = {
  "export.zip": (of, query) => ({
    type: "folder",
    archive: "zip",
    of,
    ...parseParameters(FOLDER_QUERY, query),
  }),
  "export.tar": (of, query) => ({
    type: "folder",
    archive: "tar",
    of,
    ...parseParameters(FOLDER_QUERY, query),
  }),
  "matrices.npz": (of, query) => ({ type: "arrays", of, ...parseParameters(ARRAYS_QUERY, query) }),
  "participants.tsv": (of) => ({ type: "participants", of, kinds: ALL_KINDS }),
};

function dataRoute(sort: "study" | "cohort", file: string): Route {
  return {
    method: "get",
    path: sort === "study" ? `/download/studies/:study/${file}` : `/download/cohorts/:cohort/${file}`,
    role: "analyst",
    handle: async ({ params, query }, response, context) => {
      const { id, name } = await (sort === "study" ? requireStudy : requireCohort)(context, params[sort]);
      const order = DATA_FILES[file](sort === "study" ? { studyId: id } : { cohortId: id }, query);
      await context.audit(`export ${sort}`, `${name} (${file})`);
      await sendDownload(response, context, `${fileNamePart(name)}-${file}`, order);
    },
  };
}

function networkRoute(type: "graphml" | "brainnet", file: string): Route {
  return {
    method: "get",
    path: `/download/networks/:network/${file}`,
    role: "viewer",
    handle: async ({ params }, response, context) => {
      const network = await requireNetwork(context, params.network);
      await context.audit("export network", `${network.kind} ${network.id} (${file})`);
      await sendDownload(response, context, `${fileNamePart(network.name)}-${file}`, { type, network });
    },
  };
}

const bundleRoute: Route = {
  method: "get",
  path: "/download/runs/:run/bundle.zip",
  role: "viewer",
  handle: async ({ params, query }, response, context) => {
    const run = await requireRun(context, params.run);
    const { individuals } = parseParameters(BUNDLE_QUERY, query);
    if (run.state !== "succeeded")
      throw new ApiError("BAD_USER_INPUT", "Only a run that has succeeded has a bundle.");
    await context.audit(
      individuals ? "export bundle with individuals" : "export bundle",
      `${run.title} (${run.id})`,
    );
    await sendDownload(response, context, `${fileNamePart(run.title)}.zip`, {
      type: "bundle",
      run,
      individuals,
    });
  },
};

export const exportRoutes: Route[] = [
  ...Object.keys(DATA_FILES).flatMap((file) => [dataRoute("study", file), dataRoute("cohort", file)]),
  networkRoute("graphml", "network.graphml"),
  networkRoute("brainnet", "brainnet.zip"),
  bundleRoute,
];
