import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { RequestError } from "@commissure/compute/errors";
import { ComputeService } from "@commissure/compute/service";
import type { Logger } from "pino";
import { Gate } from "./access/gate.ts";
import type { Services } from "./context.ts";
import { startApollo } from "./graphql/apollo.ts";
import { createSchema } from "./graphql/schema.ts";
import { serveSubscriptions } from "./graphql/websocket.ts";
import type { OpenDatabase } from "./home/database.ts";
import type { Home } from "./home/home.ts";
import { createApp } from "./http/app.ts";
import { LIMITS } from "./limits.ts";
import { sweepUploads } from "./uploads/uploads.ts";

export interface ApiSettings {
  host: string;
  port: number;
  allowedHosts: string[];
  /** The folder of the built dashboard. */
  pages: string;
  threads: number;
  jobMemoryBytes?: number;
  queueUrl?: string;
  requestsPerSecond?: number;
}

export interface RunningApi {
  url: string;
  services: Services;
  stop(): Promise<void>;
}

async function listen(server: Server, { host, port }: ApiSettings): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new RequestError(
      `Cannot listen on ${host}, port ${port} (${code}). Choose another with --port; 0 picks a free one.`,
    );
  }
  const { address, family, port: chosen } = server.address() as AddressInfo;
  const isEverywhere = address === "0.0.0.0" || address === "::";
  return `http://${isEverywhere ? "127.0.0.1" : family === "IPv6" ? `[${address}]` : address}:${chosen}`;
}

/** Serves GraphQL, the routes and the dashboard on one port, and runs the home's jobs. */
export async function startApi(
  home: Home,
  database: OpenDatabase,
  settings: ApiSettings,
  log: Logger,
): Promise<RunningApi> {
  const { db } = database;
  const schema = createSchema();
  // An upload may take hours. Without its own value, the limit on headers would be lifted too.
  const server = createServer({ requestTimeout: 0, headersTimeout: 70_000, keepAliveTimeout: 65_000 });
  const apollo = await startApollo(schema, server, log);

  const queueName = `commissure-${home.id}`;
  const compute = new ComputeService(
    {
      home: home.path,
      database: database.settings,
      threads: settings.threads,
      memoryBytes: settings.jobMemoryBytes,
      queue: settings.queueUrl ? { url: settings.queueUrl, name: queueName } : undefined,
      logLevel: log.level,
    },
    db,
    log,
  );
  const gate = new Gate(db, home.ownerToken, settings.requestsPerSecond ?? LIMITS.requestsPerSecond);
  const services = {
    home,
    db,
    whileDatabaseStopped: database.whileStopped,
    compute,
    gate,
    log,
    queueName,
    allowedHosts: settings.allowedHosts,
  };
  server.on("request", createApp(services, apollo, settings.pages));
  const closeSockets = serveSubscriptions(server, schema, services);
  const stopSweeping = sweepUploads(services);

  async function stop(): Promise<void> {
    closeSockets();
    stopSweeping();
    await apollo.stop();
    await compute.stop();
  }
  try {
    return { url: await listen(server, settings), services, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
