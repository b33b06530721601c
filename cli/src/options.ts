import { type Command, InvalidArgumentError, Option } from "commander";

export interface CommonOptions {
  home: string;
  server?: string;
  json?: boolean;
}

/** Adds one command to the program. */
export type CommandDefinition = (program: Command) => void;

export type Settings = Record<string, string>;

/** `--set key=value`, repeatable. Its value is a `Settings` object. */
export function setOption(description: string): Option {
  return new Option("--set <key=value>", description)
    .default({}, "none")
    .argParser((text: string, settings: Settings) => {
      const equals = text.indexOf("=");
      if (equals < 1) throw new InvalidArgumentError("Write it as key=value.");
      return { ...settings, [text.slice(0, equals).trim()]: text.slice(equals + 1) };
    });
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}
