import { on } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { ConnectionSettings } from "@commissure/graph-db/database";
import type { Network } from "@commissure/graph-db/model";
import type { Run } from "../runs/run.ts";
import type { ExportFormat } from "./scan-file.ts";
import type { DataOrder } from "./source.ts";

export type DownloadOrder =
  | ({ type: "folder"; archive: "zip" | "tar"; format: ExportFormat } & DataOrder)
  | ({ type: "arrays" | "participants" } & DataOrder)
  | { type: "graphml" | "brainnet"; network: Network }
  | { type: "bundle"; run: Run; individuals: boolean };

/**
 * A download's bytes, made on a thread of its own as they are read. It is no job, because a job would have to
 * leave a copy of participants' data on disk, out of a withdrawal's reach.
 */
export async function* streamDownload(
  database: ConnectionSettings,
  order: DownloadOrder,
): AsyncGenerator<Uint8Array> {
  const file = createRequire(import.meta.url).resolve("#download-thread");
  const thread = new Worker(file, { workerData: { database, order }, execArgv: [] });
  try {
    for await (const [page] of on(thread, "message", { close: ["exit"] })) {
      if (page === null) return;
      yield page;
      thread.postMessage(null);
    }
    throw new Error("The download's thread ended early.");
  } finally {
    await thread.terminate();
  }
}
