import type { ComputeService } from "@commissure/compute/service";
import { recordAudit } from "@commissure/graph-db/audit";
import type { Connection, Database } from "@commissure/graph-db/database";
import DataLoader from "dataloader";
import type { Logger } from "pino";
import type { Gate } from "./access/gate.ts";
import type { Principal } from "./access/principal.ts";
import type { Home } from "./home/home.ts";

/** What lives as long as the server. */
export interface Services {
  home: Home;
  db: Connection;
  /** Stops Neo4j while `work` handles its files. */
  whileDatabaseStopped(work: () => Promise<void>): Promise<void>;
  compute: ComputeService;
  gate: Gate;
  log: Logger;
  /** Host names that the server answers to, besides localhost and addresses. */
  allowedHosts: string[];
  queueName: string;
}

/** Finds the rows for many keys in one query. Pass a module-level function: it identifies the batch. */
export type Finder<Row> = (db: Database, keys: readonly string[]) => Promise<Row[]>;

/** One request's or subscription's view of the services. */
export interface Context extends Services {
  principal: Principal;
  /** The rows whose `field` is `key`. Calls made in the same tick share one query. */
  loadBy<Row>(find: Finder<Row>, field: keyof Row, key: string): Promise<Row[]>;
  loadById<Row extends { id: string }>(find: Finder<Row>, id: string): Promise<Row | undefined>;
  /** Records who imported, exported or deleted what. The subject never names a participant. */
  audit(action: string, subject: string): Promise<void>;
}

export function createContext(services: Services, principal: Principal): Context {
  const loaders = new Map<Finder<unknown>, DataLoader<string, unknown[]>>();

  function loadBy<Row>(find: Finder<Row>, field: keyof Row, key: string): Promise<Row[]> {
    let loader = loaders.get(find);
    if (!loader) {
      const batch = async (keys: readonly string[]): Promise<Row[][]> => {
        const groups = Map.groupBy(
          await find(services.db, [...new Set(keys)]),
          (row) => row[field] as string,
        );
        return keys.map((each) => groups.get(each) ?? []);
      };
      // A cache would serve old rows after a mutation, and for the whole life of a subscription.
      loader = new DataLoader(batch, { cache: false });
      loaders.set(find, loader);
    }
    return loader.load(key) as Promise<Row[]>;
  }

  return {
    ...services,
    principal,
    loadBy,
    loadById: async (find, id) => (await loadBy(find, "id", id))[0],
    audit: (action, subject) => recordAudit(services.db, { actor: principal.name, action, subject }),
  };
}
