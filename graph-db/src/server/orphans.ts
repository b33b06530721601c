import { setTimeout } from "node:timers/promises";
import psList from "ps-list";

/**
 * Ends any Neo4j that a killed Commissure left running in `directory`. Call it only while holding the home's
 * lock. Neo4j replays its log on the next start, so nothing committed is lost.
 */
export async function endOrphanedServers(directory: string): Promise<void> {
  for (;;) {
    const processes = await psList({ all: false });
    const orphans = processes.filter(({ cmd }) => cmd?.includes(`--home-dir=${directory} --config-dir=`));
    if (orphans.length === 0) return;
    for (const { pid } of orphans) {
      try {
        process.kill(pid, "SIGKILL");
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
      }
    }
    await setTimeout(100);
  }
}
