import { existsSync } from "node:fs";
import { hostname } from "node:os";
import { RequestError } from "@commissure/compute/errors";
import { type Connection, type ConnectionSettings, connect } from "@commissure/graph-db/database";
import { migrate } from "@commissure/graph-db/migrations/migrate";
import { otherClients } from "@commissure/graph-db/other-clients";
import {
  cutDamagedLog,
  type ManagedServer,
  startManagedServer,
} from "@commissure/graph-db/server/managed-server";
import type { Logger } from "pino";
import { databaseDirectory } from "./home.ts";

export interface OpenDatabase extends ManagedServer {
  db: Connection;
}

/** The user's own Neo4j, where `NEO4J_URI` names one. */
export function externalDatabase(): ConnectionSettings | null {
  const {
    NEO4J_URI: uri,
    NEO4J_USERNAME = "neo4j",
    NEO4J_PASSWORD: password,
    NEO4J_DATABASE = "neo4j",
  } = process.env;
  if (!uri) return null;
  if (password === undefined) throw new RequestError("NEO4J_URI is set, so set NEO4J_PASSWORD too.");
  if (!/^(bolt|neo4j)(\+s|\+ssc)?:\/\/./.test(uri))
    throw new RequestError("NEO4J_URI must look like bolt://HOST:7687 or neo4j+s://HOST.");
  return { uri, username: NEO4J_USERNAME, password, database: NEO4J_DATABASE };
}

export function refuseExternal(): never {
  throw new RequestError(
    "NEO4J_URI names your own Neo4j, so back it up and restore it with its `neo4j-admin database dump` and `load`.",
  );
}

/** Cuts the unreadable end off the log of a home whose lock the caller holds. */
export async function repairDatabase(home: string): Promise<void> {
  if (externalDatabase() || !existsSync(databaseDirectory(home)))
    throw new RequestError(`${home} has no database of its own in use, so there is nothing to repair.`);
  await cutDamagedLog(databaseDirectory(home));
}

/** Starts or reaches the home's database, and brings its format up to date. */
export async function openDatabase(home: string, log: Logger): Promise<OpenDatabase> {
  const external = externalDatabase();
  const anyHome = `Commissure on "${external?.database}" for `;
  const userAgent = `${anyHome}${hostname()}:${home}`;
  const server: ManagedServer = external
    ? {
        settings: { ...external, userAgent },
        whileStopped: async () => refuseExternal(),
        stop: async () => {},
      }
    : await startManagedServer(databaseDirectory(home), () => log.error("Neo4j stopped; starting it again"));
  const db = connect(server.settings);
  const stop = async (): Promise<void> => {
    await db.close();
    await server.stop();
  };
  try {
    // The home's lock does not reach this far, and each server would discard the other's unfinished work.
    const [other] = external ? await otherClients(db, anyHome, userAgent) : [];
    if (other) {
      throw new RequestError(
        `The database at NEO4J_URI is in use by the home ${other.slice(anyHome.length)}. Reach that server with --home or --server, or stop it first.`,
      );
    }
    await migrate(db);
  } catch (error) {
    await stop();
    throw error;
  }
  return { ...server, db, stop };
}
