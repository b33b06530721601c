import { VERSION } from "@commissure/compute/version";
import { Command, Option } from "commander";
import envPaths from "env-paths";
import { backupCommands } from "./commands/backup.ts";
import { cohortCommand } from "./commands/cohort.ts";
import { exportCommand } from "./commands/export.ts";
import { importCommand } from "./commands/import.ts";
import { queryCommands } from "./commands/query.ts";
import { runCommand } from "./commands/run.ts";
import { serveCommand } from "./commands/serve.ts";
import { tokenCommand } from "./commands/token.ts";
import { withdrawCommand } from "./commands/withdraw.ts";
import { workerCommand } from "./commands/worker.ts";
import type { CommandDefinition } from "./options.ts";

/** Every command, in the order of `--help`. A new one is one line here. */
const COMMANDS: CommandDefinition[] = [
  serveCommand,
  importCommand,
  runCommand,
  queryCommands,
  tokenCommand,
  backupCommands,
  workerCommand,
  cohortCommand,
  exportCommand,
  withdrawCommand,
];

export function createProgram(): Command {
  const home = new Option("--home <folder>", "the folder that holds all state").env("COMMISSURE_HOME");
  const program = new Command("commissure")
    .description("Study how brain networks develop.")
    .version(VERSION)
    .addOption(home.default(envPaths("commissure", { suffix: "" }).data))
    .addOption(
      new Option("--server <url>", "use this server, with the token in COMMISSURE_TOKEN").env(
        "COMMISSURE_SERVER",
      ),
    )
    .option("--json", "print the result as JSON")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("(add --help to see how to use it)");
  for (const define of COMMANDS) define(program);
  return program;
}
