import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { totalmem } from "node:os";
import { join } from "node:path";
import { runAdminTool } from "./admin-tool.ts";

/** Neo4j refuses to start if heap and page cache together exceed the machine's memory. */
function megabytes(shareOfMemory: number, most: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.min(most, Math.floor((memory * shareOfMemory) / 2 ** 20));
}

export const HEAP_MEGABYTES = megabytes(1 / 4, 2048);

export async function writeConfiguration(directory: string, port: number, extra: object = {}): Promise<void> {
  const settings = {
    "server.bolt.listen_address": `127.0.0.1:${port}`,
    "server.http.enabled": false,
    "server.https.enabled": false,
    "dbms.usage_report.enabled": false,
    "server.bolt.telemetry.enabled": false,
    "dbms.security.auth_enabled": true,
    "server.memory.pagecache.size": `${megabytes(1 / 8, 2048)}m`,
    // Otherwise LOAD CSV reads any file, even in a read transaction.
    "dbms.security.allow_csv_import_from_file_urls": false,
    // Otherwise an empty home takes 515 MB, and old logs keep withdrawn people's data.
    "db.tx_log.preallocate": false,
    "db.tx_log.rotation.retention_policy": "keep_none",
    // Otherwise stopping takes ten seconds.
    "internal.dbms.bolt.netty_server_shutdown_quiet_period": 0,
    ...extra,
  };
  await mkdir(join(directory, "conf"), { recursive: true, mode: 0o700 });
  const lines = Object.entries(settings).map(([key, value]) => `${key}=${value}\n`);
  await writeFile(join(directory, "conf", "neo4j.conf"), lines.join(""));
}

/** The server's password, made on first use. Its file appears only once Neo4j knows it. */
export async function ensurePassword(directory: string): Promise<string> {
  const file = join(directory, "password");
  if (!existsSync(file)) {
    const password = randomBytes(24).toString("hex");
    await runAdminTool(directory, ["dbms", "set-initial-password", password]);
    await writeFile(`${file}.new`, password, { mode: 0o600, flush: true });
    await rename(`${file}.new`, file);
  }
  return readFile(file, "utf8");
}
