import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import envPaths from "env-paths";
import which from "which";
import { StoreError } from "../errors.ts";

const NEO4J_VERSION = "5.26.30";
const OLDEST_JAVA = 17;

const execute = promisify(execFile);

/** One copy per user, shared by all homes. */
const distribution = join(envPaths("commissure", { suffix: "" }).cache, `neo4j-${NEO4J_VERSION}`);

export const java = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java";

export const JAVA_ARGUMENTS = [
  // Neo4j reads these JDK internals to map its files.
  ...["java.nio", "java.io", "sun.nio.ch"].map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
  ...["-cp", join(distribution, "lib", "*")],
];

/** Java reads file names in the locale's encoding, which is ASCII for many services and cron jobs. */
export const JAVA_ENVIRONMENT = { ...process.env, LC_ALL: "C.UTF-8" };

export type Program = "java" | "maven";

export function isDownloaded(): boolean {
  return existsSync(distribution);
}

async function hasRecentJava(): Promise<boolean> {
  // Java 8 and macOS's placeholder both reject `--version`.
  const { stdout } = await execute(java, ["--version"]).catch(() => ({ stdout: "" }));
  // The JVM may print warnings before the line `openjdk 17.0.15 …`.
  return Number(/^\w+ (\d+)/m.exec(stdout)?.[1]) >= OLDEST_JAVA;
}

/** What the managed server needs and this machine lacks. Maven only fetches Neo4j, once. */
export async function missingPrograms(): Promise<Program[]> {
  const missing: Program[] = [];
  if (!(await hasRecentJava())) missing.push("java");
  if (!isDownloaded() && !(await which("mvn", { nothrow: true }))) missing.push("maven");
  return missing;
}

const PROJECT = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>commissure</groupId><artifactId>database</artifactId><version>1</version>
  <dependencies><dependency>
    <groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>${NEO4J_VERSION}</version>
  </dependency></dependencies>
</project>`;

export async function download(): Promise<void> {
  await mkdir(dirname(distribution), { recursive: true });
  const partial = await mkdtemp(`${distribution}.partial-`);
  try {
    await writeFile(join(partial, "pom.xml"), PROJECT);
    const goal = ["dependency:copy-dependencies", "-DincludeScope=runtime", "-DoutputDirectory=lib"];
    await execute("mvn", ["--batch-mode", "--quiet", "--strict-checksums", ...goal], { cwd: partial });
    await rename(partial, distribution);
  } catch (error) {
    // Another start may have finished the same download first.
    if (isDownloaded()) return;
    const { stdout, message } = error as Error & { stdout?: string };
    throw new StoreError(
      `Maven could not fetch Neo4j ${NEO4J_VERSION}. Check the network, or set NEO4J_URI to use your own server.\n${(stdout || message).split("\n")[0]}`,
    );
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}
