import { runAdminTool } from "./admin-tool.ts";
import { writeConfiguration } from "./configuration.ts";

/** The file that Neo4j writes and reads. It leaves out the `system` database, and so the password. */
export const DUMP_FILE = "neo4j.dump";

/** Writes `DUMP_FILE` into `folder`, from a server that was stopped cleanly. */
export function dumpDatabase(directory: string, folder: string): Promise<void> {
  return runAdminTool(directory, ["database", "dump", "neo4j", `--to-path=${folder}`]);
}

/** Makes a new server directory from the `DUMP_FILE` in `folder`. */
export async function loadDatabase(directory: string, folder: string): Promise<void> {
  await writeConfiguration(directory, 0);
  await runAdminTool(directory, ["database", "load", "neo4j", `--from-path=${folder}`]);
}
