import { existsSync } from "node:fs";
import { access, constants } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { RequestError } from "@commissure/compute/errors";
import { takeHome, withServer } from "../connection.ts";
import type { CommandDefinition, CommonOptions } from "../options.ts";
import { printResult } from "../output.ts";

async function backUp(given: string | undefined, options: CommonOptions): Promise<void> {
  const file = resolve(
    given ?? `commissure-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.tar`,
  );
  if (existsSync(file)) throw new RequestError(`${file} exists already. Name a new file.`);
  await access(dirname(file), constants.W_OK);
  await withServer(options, (client) => client.download("/backup", file, { method: "POST", mode: 0o600 }));
  printResult(options, { file }, `Backed up to ${file}.`);
}

async function restore(file: string, options: CommonOptions & { replace?: boolean }): Promise<void> {
  if (options.server)
    throw new RequestError("Restore on the server's own machine, with --home and without --server.");
  const [{ restoreBackup }, { provideNeo4j }] = await Promise.all([
    import("@commissure/api/backup/restore"),
    import("../local-server.ts"),
  ]);
  const { home, lock } = await takeHome(options);
  await provideNeo4j();
  const restored = await restoreBackup(home, file, options.replace ?? false).finally(lock.release);
  const aside = restored.replaced
    ? ` The database that it had is in ${restored.replaced}; delete that when you are sure.`
    : "";
  printResult(options, restored, `Restored the backup of ${restored.createdAt} into ${home}.${aside}`);
}

async function repair(options: CommonOptions): Promise<void> {
  if (options.server)
    throw new RequestError("Repair on the server's own machine, with --home and without --server.");
  const { repairDatabase } = await import("@commissure/api/home/database");
  const { home, lock } = await takeHome(options);
  await repairDatabase(home).finally(lock.release);
  printResult(options, { home }, `The database in ${home} opens.`);
}

export const backupCommands: CommandDefinition = (program) => {
  program
    .command("backup")
    .description(
      "Write all studies, results and named tokens to one file. A running server pauses meanwhile.",
    )
    .argument("[file]", "the file to write (default: named by the time)")
    .action((file, _options, command) => backUp(file, command.optsWithGlobals()));
  program
    .command("restore")
    .description("Fill a stopped home from a backup.")
    .argument("<file>", "a file that `commissure backup` wrote")
    .option("--replace", "set the home's present database aside")
    .action((file, _options, command) => restore(file, command.optsWithGlobals()));
  program
    .command("repair")
    .description("Cut a stopped home's database log at its first unreadable entry. What follows it is lost.")
    .action((_options, command) => repair(command.optsWithGlobals()));
};
