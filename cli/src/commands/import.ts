import { SETTINGS_HELP } from "@commissure/formats/import/settings";
import type { Command } from "commander";
import { withServer } from "../connection.ts";
import type { ImportOptions } from "../import/import-path.ts";
import { type CommandDefinition, setOption } from "../options.ts";

function settingsHelp(command: Command): string {
  const help = command.createHelp();
  help.prepareContext({ helpWidth: process.stdout.columns });
  const terms = SETTINGS_HELP.map(({ key, options }) => `${key}=${options.join("|") || "…"}`);
  const width = Math.max(...terms.map((term) => term.length));
  return [
    "\nSettings:",
    ...SETTINGS_HELP.map(({ description }, at) => help.formatItem(terms[at], width, description, help)),
  ].join("\n");
}

export const importCommand: CommandDefinition = (program) => {
  program
    .command("import")
    .description("Import a study's scans and participants, all of them or none.")
    .argument("<path>", "a manifest, a folder, a zip archive or one data file")
    .requiredOption("--study <name>", "the study to create, or to add to")
    .option("--atlas <name|file>", "a built-in atlas, such as aal116, or a table of regions")
    .option("--participants <file>", "a table of participants: CSV, TSV or xlsx")
    .addOption(setOption("a setting, or the answer to a question; repeatable"))
    .option("--dry-run", "show the preview, and write nothing")
    .addHelpText("after", ({ command }) => settingsHelp(command))
    .action(async (path: string, _options, command: Command) => {
      const options = command.optsWithGlobals<ImportOptions>();
      const { prepareImport } = await import("../import/import-path.ts");
      // Before any server starts, so that a wrong path or setting is refused at once.
      await withServer(options, await prepareImport(path, options));
    });
};
