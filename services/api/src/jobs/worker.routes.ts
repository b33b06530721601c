import { scratchFile } from "@commissure/compute/jobs/scratch";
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
    // It asks nothing of the database, so that workers go on while that restarts or is backed up.
    handle: ({ params: { job, hash } }, response, { principal, home }) => {
      requireAllStudies(principal);
      if (!/^[0-9a-f-]{36}$/.test(job) || !/^[0-9a-f]{64}$/.test(hash))
        throw new ApiError("NOT_FOUND", "There is no such input.");
      // Homes often lie under a dot folder, which Express would otherwise refuse.
      response.sendFile(scratchFile(home.path, job, hash), {
        dotfiles: "allow",
        cacheControl: false,
      });
    },
  },
];
