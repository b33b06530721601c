import { execFile } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { StoreError } from "../errors.ts";
import { classPath, java } from "./distribution.ts";

/** Neo4j reads these JDK internals to map its files. */
export const JAVA_OPTIONS = ["java.nio", "java.io", "sun.nio.ch"].map(
  (name) => `--add-opens=java.base/${name}=ALL-UNNAMED`,
);

/** Runs `neo4j-admin` on the stopped server in `directory`. */
export async function runAdminTool(directory: string, command: string[]): Promise<void> {
  // An argument file keeps passwords out of the process list.
  const argumentFile = join(directory, "admin-arguments");
  const quoted = ["org.neo4j.cli.AdminTool", ...command].map((word) => JSON.stringify(word));
  await writeFile(argumentFile, quoted.join("\n"), { mode: 0o600 });
  try {
    await promisify(execFile)(java, [...JAVA_OPTIONS, "-cp", classPath, `@${argumentFile}`], {
      env: { ...process.env, NEO4J_HOME: directory, NEO4J_CONF: join(directory, "conf") },
    });
  } catch (error) {
    const { stderr } = error as { stderr?: string };
    throw new StoreError(`Neo4j's "${command.slice(0, 2).join(" ")}" failed: ${stderr?.trim()}`);
  } finally {
    await rm(argumentFile, { force: true });
  }
}
