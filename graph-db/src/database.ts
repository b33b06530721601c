import neo4j, { type ManagedTransaction, Neo4jError } from "neo4j-driver";
import { DatabaseUnavailableError, StoreError } from "./errors.ts";

export interface ConnectionSettings {
  uri: string;
  username: string;
  password: string;
  database: string;
  /** The name under which the server lists our connections. */
  userAgent?: string;
}

type Parameters = Record<string, unknown>;

/**
 * JavaScript numbers reach Cypher as floats, so convert with `toInteger` where it matters. The driver repeats
 * a transaction whose answer was lost, so every write must be safe to repeat.
 */
export interface Database {
  read<Row>(cypher: string, parameters?: Parameters): Promise<Row[]>;
  write<Row>(cypher: string, parameters?: Parameters): Promise<Row[]>;
  /** All of `work` or none of it. Inside a transaction, it joins that transaction. */
  transaction<Result>(work: (transaction: Database) => Promise<Result>): Promise<Result>;
}

/** `failed` is a server that answers while its database does not: it did not open, or a write to its disk failed. */
type Health = "ready" | "away" | "failed";

export interface Connection extends Database, AsyncDisposable {
  /** How it stands right now. Unlike a query, it does not wait for a restart. */
  health(): Promise<Health>;
  /** Reads rows as they are asked for, once and within a time limit. Leaving the loop ends the query. */
  stream(cypher: string, parameters: Parameters, seconds: number): AsyncIterable<object>;
  close(): Promise<void>;
}

/** Long enough for the managed server to come back. The waits double, so the last try comes after about 31 s. */
const RETRY_MILLISECONDS = 20_000;

const STREAMED_ROWS_AT_ONCE = 200;

const UNAVAILABLE =
  /ServiceUnavailable|SessionExpired|DatabaseUnavailable|Transaction\.(Terminated|LockClientStopped)/;
const CANNOT_WRITE = /TransactionLogError|TransactionCommitFailed|TransactionStartFailed|OutOfDiskSpace/;

function explain(error: unknown): never {
  if (!(error instanceof Neo4jError)) throw error;
  if (CANNOT_WRITE.test(error.code) || /No space left on device/.test(error.message)) {
    throw new DatabaseUnavailableError(
      "The database cannot write, most likely because its disk is full. Free some space and restart Commissure; nothing that was saved is lost.",
    );
  }
  if (UNAVAILABLE.test(error.code)) {
    throw new DatabaseUnavailableError(
      "The database is not answering. Check that Neo4j runs and has disk space, then try again; nothing that was saved is lost.",
    );
  }
  if (/OutOfMemoryError/.test(error.code)) {
    throw new StoreError(
      "This needs more memory than Neo4j has free. Ask for less, or try when it is less busy.",
    );
  }
  if (error.code === "Neo.ClientError.Security.Unauthorized") {
    throw new StoreError("Neo4j refused the password. Check NEO4J_USERNAME and NEO4J_PASSWORD.");
  }
  if (error.code === "Neo.ClientError.Database.DatabaseNotFound") {
    throw new StoreError("Neo4j has no database of that name. Check NEO4J_DATABASE.");
  }
  throw error;
}

function within(transaction: ManagedTransaction): Database {
  const run = async <Row>(cypher: string, parameters?: Parameters): Promise<Row[]> => {
    const { records } = await transaction.run(cypher, parameters);
    return records.map((record) => record.toObject() as Row);
  };
  const database: Database = { read: run, write: run, transaction: (work) => work(database) };
  return database;
}

export function connect({ uri, username, password, database, userAgent }: ConnectionSettings): Connection {
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), {
    disableLosslessIntegers: true,
    maxTransactionRetryTime: RETRY_MILLISECONDS,
    notificationFilter: { minimumSeverityLevel: "OFF" },
    telemetryDisabled: true,
    fetchSize: -1,
    userAgent,
  });
  const query =
    (routing: "READ" | "WRITE") =>
    async <Row>(cypher: string, parameters?: Parameters): Promise<Row[]> => {
      const { records } = await driver.executeQuery(cypher, parameters, { database, routing }).catch(explain);
      return records.map((record) => record.toObject() as Row);
    };
  return {
    read: query("READ"),
    write: query("WRITE"),
    async transaction<Result>(work: (transaction: Database) => Promise<Result>): Promise<Result> {
      await using session = driver.session({ database, bookmarkManager: driver.executeQueryBookmarkManager });
      return await session.executeWrite((transaction) => work(within(transaction))).catch(explain);
    },
    async health(): Promise<Health> {
      // The driver's own checks of connectivity ask only the server, not the database.
      await using session = driver.session({ database, defaultAccessMode: "READ" });
      return await session.run("RETURN 1").then(
        () => "ready",
        ({ code }) => (code?.startsWith("Neo.") ? "failed" : "away"),
      );
    },
    async *stream(cypher: string, parameters: Parameters, seconds: number): AsyncIterable<object> {
      await using session = driver.session({
        database,
        defaultAccessMode: "READ",
        fetchSize: STREAMED_ROWS_AT_ONCE,
      });
      try {
        for await (const record of session.run(cypher, parameters, { timeout: seconds * 1000 }))
          yield record.toObject();
      } catch (error) {
        explain(error);
      }
    },
    close: () => driver.close(),
    [Symbol.asyncDispose]: () => driver.close(),
  };
}

export function isUniquenessViolation(error: unknown): boolean {
  return error instanceof Neo4jError && error.code === "Neo.ClientError.Schema.ConstraintValidationFailed";
}
