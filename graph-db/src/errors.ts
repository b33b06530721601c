/** The database cannot do what was asked, for a reason that the user can put right. */
export class StoreError extends Error {
  readonly expose = true;
}

/** Neo4j is down, unreachable or out of disk. Nothing committed is lost, and the work can be repeated. */
export class DatabaseUnavailableError extends StoreError {}
