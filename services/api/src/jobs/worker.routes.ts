import { scratchFile } from "@commissure/compute/jobs/scratch";
import { requireJob } from "../access/lookups.ts";
import { requireAllStudies } from "../access/principal.ts";
import { ApiError } from "../errors.ts";
import type { Route } from "../http/route.ts";

/** What `commissure worker` asks of the API. It takes any study's chunks, so its token must see them all. */
export const workerRoutes: Route[] = [
  {
    method: "get",
    path: "/worker/queue",
    role: "analyst",
    handle: (_request, response, { principal, queueName }) => {
      requireAllStudies(principal);
      response.json({ name: queueName });
    },
  },
  {
    method: "get",
    path: "/worker/jobs/:job/inputs/:hash",
    role: "analyst",
    handle: async ({ params }, response, context) => {
      const job = await requireJob(context, params.job);
      if (!/^[0-9a-f]{64}$/.test(params.hash)) throw new ApiError("NOT_FOUND", "There is no such input.");
      // Homes often lie under a dot folder, which Express would otherwise refuse.
      response.sendFile(scratchFile(context.home.path, job.id, params.hash), {
        dotfiles: "allow",
        cacheControl: false,
      });
    },
  },
];
