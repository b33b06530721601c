import { realpathSync } from "node:fs";
import psList from "ps-list";

/** The ids of the Neo4j processes that run on a test's own home. */
export async function databaseProcesses(home: string): Promise<number[]> {
  const marker = `--home-dir=${realpathSync(home)}/neo4j `;
  return (await psList()).filter(({ cmd }) => cmd?.includes(marker)).map(({ pid }) => pid);
}
