import { rm } from "node:fs/promises";
import { join } from "node:path";
import { openPath } from "@commissure/formats/import/disk";
import { sendParcels } from "@commissure/formats/import/parcel";
import { pickFiles } from "@commissure/formats/import/pick";
import type { ImportRequest } from "@commissure/formats/import/request";
import { MANIFEST_NAME } from "../export/manifest.ts";
import { receiveParcel } from "../import/receive.ts";
import { uploadFolder } from "../import/uploads.ts";
import type { JobKind, JobOutcome } from "../jobs/context.ts";
import type { Task } from "../jobs/task.ts";
import { DEMO_STUDIES } from "./plan.ts";
import { writeSimulatedStudy } from "./write-study.ts";

type SimulationInput = { uploadId: string; study: string };

export function demoRequest(study: string): ImportRequest {
  return { path: MANIFEST_NAME, atlas: String(DEMO_STUDIES[study].atlas), settings: { simulated: "true" } };
}

/** Writes a study's files and uploads them, as the command line does with a user's. */
const simulateUpload: Task<string, SimulationInput, void> = {
  name: "demo-simulate",
  local: true,
  async run(home, { uploadId, study }): Promise<void> {
    const folder = join(uploadFolder(home, uploadId), "simulated");
    await writeSimulatedStudy(folder, DEMO_STUDIES[study]);
    const { tree } = await openPath(folder, { settings: {} });
    await sendParcels(tree, await pickFiles(tree, demoRequest(study)), ({ parts }) =>
      receiveParcel(home, uploadId, parts),
    );
    await rm(folder, { recursive: true });
  },
};

export const simulationJob: JobKind = {
  name: "simulation",
  tasks: [simulateUpload],
  concurrency: 2,
  async execute({ map, home, job }): Promise<JobOutcome> {
    await map(simulateUpload, home, [job.input as SimulationInput], { label: "Simulating", share: 1 });
    return { output: null };
  },
};
