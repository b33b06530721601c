import { withServer } from "../connection.ts";
import type { ImportOptions } from "../import/import-path.ts";
import { type CommandDefinition, setOption } from "../options.ts";

export const importCommand: CommandDefinition = (program) => {
  const command = program
    .command("import")
    .description("Import a study's scans and participants, all of them or none.")
    .argument("<path>", "a manifest, a folder, a zip archive or one data file")
    .requiredOption("--study <name>", "the study to create, or to add to")
    .option("--atlas <name|file>", "a built-in atlas, such as aal116, or a table of regions")
    .option("--participants <file>", "a table of participants: CSV, TSV or xlsx")
    .addOption(setOption("a setting, or the answer to a question; repeatable"))
    .option("--dry-run", "show the preview, and write nothing")
    .action(async (path: string) => {
      const options = command.optsWithGlobals<ImportOptions>();
      const { prepareImport } = await import("../import/import-path.ts");
      // Before any server starts, so that a wrong path or setting is refused at once.
      await withServer(options, await prepareImport(path, options));
    });
  // Loaded only for this command, so that the others start sooner.
  program.hook("preSubcommand", async (_program, chosen) => {
    if (chosen !== command) return;
    const { settingsHelp } = await import("../import/help.ts");
    command.addHelpText("after", () => settingsHelp(command));
  });
};
