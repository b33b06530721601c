import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { rowsOf } from "@commissure/compute/results/stored-table";
import { summaryOf } from "@commissure/compute/runs/run";
import { tsvChunks } from "@commissure/formats/writers/tsv";
import { requireRun } from "../access/lookups.ts";
import type { Route } from "../http/route.ts";
import { loadTable } from "./results.ts";

export const runRoutes: Route[] = [
  {
    method: "get",
    path: "/download/runs/:run/summary.json",
    role: "viewer",
    handle: async ({ params }, response, context) => {
      response
        .type("json")
        .send(`${JSON.stringify(summaryOf(await requireRun(context, params.run)), null, 2)}\n`);
    },
  },
  {
    method: "get",
    path: "/download/runs/:run/tables/:table.tsv",
    role: "viewer",
    handle: async ({ params }, response, context) => {
      const run = await requireRun(context, params.run);
      const table = await loadTable(context, run, params.table);
      await context.audit("export table", `${table.name} of ${run.title} (${run.id})`);
      const header = table.columns.map((column) => column.name);
      await pipeline(
        Readable.from(tsvChunks(header, rowsOf(table))),
        response.attachment(`${table.name}.tsv`),
      );
    },
  },
];
