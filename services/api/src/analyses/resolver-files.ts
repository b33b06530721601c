import { globSync } from "node:fs";
import { join } from "node:path";

/** The files that add an analysis's results to the schema: `NAME/*.resolver.ts`. */
export const RESOLVER_FILES = globSync("*/*.resolver.ts", { cwd: import.meta.dirname })
  .sort()
  .map((file) => join(import.meta.dirname, file));
