import { execFile } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { StoreError } from "../errors.ts";
import { JAVA_ARGUMENTS, JAVA_ENVIRONMENT, java } from "./distribution.ts";

/** Runs `neo4j-admin` on the stopped server in `directory`. */
export async function runAdminTool(directory: string, command: string[]): Promise<void> {
  // An argument file keeps passwords out of the process list.
  const argumentFile = join(directory, "admin-arguments");
  const quoted = ["org.neo4j.cli.AdminTool", ...command].map((word) => JSON.stringify(word));
  await writeFile(argumentFile, quoted.join("\n"), { mode: 0o600 });
  try {
    await promisify(execFile)(java, [...JAVA_ARGUMENTS, `@${argumentFile}`], {
      env: { ...JAVA_ENVIRONMENT, NEO4J_HOME: directory, NEO4J_CONF: join(directory, "conf") },
    });
  } catch (error) {
    const { stderr } = error as { stderr?: string };
    throw new StoreError(`Neo4j's "${command.slice(0, 2).join(" ")}" failed: ${stderr?.trim()}`);
  } finally {
    await rm(argumentFile, { force: true });
  }
}
