import { ANALYSES, findAnalysis } from "@commissure/compute/analyses/registry";
import { describeParameters } from "@commissure/compute/runs/parameters";
import type { Help } from "commander";

interface Setting {
  description?: string;
  default?: unknown;
  enum?: unknown[];
  items?: Setting;
}

function describeSetting(setting: Setting, isRequired: boolean): string {
  const choices = setting.enum ?? setting.items?.enum;
  const facts = [
    choices && `${setting.items ? "any" : "one"} of: ${choices.join(", ")}`,
    isRequired
      ? "required"
      : setting.default !== undefined && `default: ${String(setting.default) || "none"}`,
  ].filter(Boolean);
  return `${setting.description ?? ""}${facts.length > 0 ? ` (${facts.join("; ")})` : ""}`;
}

function formatList(items: string[][], help: Help): string {
  const width = Math.max(...items.map(([term]) => term.length));
  return items.map(([term, text]) => help.formatItem(term, width, text, help)).join("\n");
}

/** The settings of one analysis, or the list of analyses. */
export function analysisHelp(name: string | undefined, help: Help): string {
  if (!name) {
    const list = formatList(
      ANALYSES.map((analysis) => [analysis.name, analysis.description]),
      help,
    );
    return `Analyses:\n${list}\n\nSee an analysis's settings with: commissure run ANALYSIS --help`;
  }
  const { title, description, parameters } = findAnalysis(name);
  const { properties = {}, required = [] } = describeParameters(parameters);
  const settings = Object.entries(properties).map(([key, setting]) => [
    key,
    describeSetting(setting as Setting, required.includes(key)),
  ]);
  return `${help.boxWrap(`${title}. ${description}`, help.helpWidth ?? 80)}\n\nSettings for --set:\n${formatList(settings, help)}`;
}
