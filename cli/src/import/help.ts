import { SETTINGS_HELP } from "@commissure/formats/import/settings";
import type { Command } from "commander";

export function settingsHelp(command: Command): string {
  const help = command.createHelp();
  help.prepareContext({ helpWidth: process.stdout.columns });
  const terms = SETTINGS_HELP.map(({ key, options }) => `${key}=${options.join("|") || "…"}`);
  const width = Math.max(...terms.map((term) => term.length));
  const settings = SETTINGS_HELP.map(({ description }, at) =>
    help.formatItem(terms[at], width, description, help),
  );
  return ["\nSettings:", ...settings].join("\n");
}
