import { VERSION } from "@commissure/compute/version";
import { unfinishedJobs } from "@commissure/graph-db/jobs";
import type { RequestHandler } from "express";
import type { Logger } from "pino";
import { collectDefaultMetrics, Gauge, Histogram, register } from "prom-client";
import type { Route } from "./route.ts";

collectDefaultMetrics();

const durations = new Histogram({
  name: "commissure_http_request_duration_seconds",
  help: "Time to answer a request.",
  labelNames: ["method", "route", "status"],
});
const jobs = new Gauge({ name: "commissure_jobs", help: "Unfinished jobs.", labelNames: ["state"] });
const databaseUp = new Gauge({ name: "commissure_database_up", help: "1 while Neo4j answers." });

/** Times and logs each request under its route's pattern. Addresses can hold tokens and participants' ids. */
export function observeRequests(log: Logger): RequestHandler {
  return (request, response, next) => {
    const stop = durations.startTimer();
    response.on("close", () => {
      const labels = {
        method: request.method,
        route: request.route?.path ?? "page",
        status: response.statusCode,
      };
      log.info(
        { ...labels, seconds: stop(labels), token: response.locals.context?.principal.name },
        "Request",
      );
    });
    next();
  };
}

export const monitoringRoutes: Route[] = [
  {
    method: "get",
    path: "/health",
    role: "viewer",
    handle: (_request, response) => void response.json({ status: "ok", version: VERSION }),
  },
  {
    method: "get",
    path: "/ready",
    role: "viewer",
    handle: async (_request, response, { db }) => {
      const ready = (await db.health()) === "ready";
      response.status(ready ? 200 : 503).json({ status: ready ? "ready" : "The database is not answering." });
    },
  },
  {
    method: "get",
    path: "/metrics",
    role: "viewer",
    handle: async (_request, response, { db }) => {
      const reachable = (await db.health()) === "ready";
      databaseUp.set(Number(reachable));
      if (reachable) {
        const unfinished = await unfinishedJobs(db);
        for (const state of ["queued", "running"])
          jobs.set({ state }, unfinished.filter((job) => job.state === state).length);
      }
      response.type(register.contentType).send(await register.metrics());
    },
  },
];
