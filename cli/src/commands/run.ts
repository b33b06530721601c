import { mkdir } from "node:fs/promises";
import type { Command } from "commander";
import type { Client } from "../client.ts";
import { withServer } from "../connection.ts";
import { followJob } from "../follow-job.ts";
import { type CommandDefinition, type CommonOptions, type Settings, setOption } from "../options.ts";
import { printResult } from "../output.ts";
import { writeResults } from "../result-folder.ts";

interface RunOptions extends CommonOptions {
  set: Settings;
  out?: string;
  help?: boolean;
}

type Sample = { study: string } | { cohort: string };

interface FinishedRun {
  report: { headline: string; notes: string[]; visitsUsed: number; visitsExcluded: number };
  tables: { downloadPath: string }[];
  excluded: { rows: string[][] };
}

const START = `mutation ($analysis: String!, $samples: [SampleInput!]!, $parameters: JSON) {
  startRun(analysis: $analysis, samples: $samples, parameters: $parameters) { id }
}`;

const RESULT = `query ($id: ID!) { run(id: $id) {
  report { headline notes visitsUsed visitsExcluded }
  tables { downloadPath }
  excluded: table(name: "excluded") { rows(first: 20000) }
} }`;

const MOST_NAMED = 12;

function describeExclusions(rows: string[][]): string[] {
  return [...Map.groupBy(rows, (row) => row.at(-1))].map(([reason, visits]) => {
    const people = [...new Set(visits.map(([participantId]) => participantId))];
    const more =
      people.length > MOST_NAMED ? ` and ${people.length - MOST_NAMED} more in the table excluded` : "";
    return `  ${reason} (${visits.length}): ${people.slice(0, MOST_NAMED).join(", ")}${more}`;
  });
}

async function run(client: Client, analysis: string, samples: Sample[], options: RunOptions): Promise<void> {
  // Before the run, so that a folder that cannot be made costs no computing.
  if (options.out) await mkdir(options.out, { recursive: true });
  const { startRun } = await client.graphql<{ startRun: { id: string } }>(START, {
    analysis,
    samples,
    parameters: options.set,
  });
  const { id } = startRun;
  await followJob(client, id);

  const { report, tables, excluded } = (await client.graphql<{ run: FinishedRun }>(RESULT, { id })).run;
  const summaryPath = `/download/runs/${id}/summary.json`;
  if (options.out)
    await writeResults(client, [...tables.map((table) => table.downloadPath), summaryPath], options.out);
  const lines = [
    report.headline,
    ...report.notes.map((note) => `- ${note}`),
    `\nUsed ${report.visitsUsed} visits and left out ${report.visitsExcluded}.`,
    ...describeExclusions(excluded.rows),
    `\nRun ${id}${options.out ? `; its files are in ${options.out}` : ""}`,
  ];
  printResult(options, await (await client.fetch(summaryPath)).json(), lines.join("\n"));
}

async function printHelp(command: Command, analysis: string | undefined): Promise<void> {
  const { analysisHelp } = await import("./analysis-help.ts");
  const help = command.createHelp();
  help.prepareContext({ helpWidth: process.stdout.columns });
  printResult({}, null, `${command.helpInformation()}\n${analysisHelp(analysis, help)}`);
}

export const runCommand: CommandDefinition = (program) => {
  // Studies and cohorts share one list, because their order decides the sign of a comparison.
  const samples: Sample[] = [];
  program
    .command("run")
    .description("Run an analysis, and write what it learns to the graph.")
    .argument("[analysis]", "such as joint-ggm or joint-gcn")
    .option("--study <name>", "a study to analyse; repeatable", (study) => samples.push({ study }))
    .option("--cohort <name>", "a cohort to analyse; repeatable", (cohort) => samples.push({ cohort }))
    .addOption(setOption("one of the analysis's settings; repeatable"))
    .option("--out <folder>", "write summary.json and the result tables there, in place of an earlier run's")
    .helpOption(false)
    .option("-h, --help", "show the analyses, or one analysis's settings")
    .action(async (analysis: string | undefined, _options, command: Command) => {
      const options = command.optsWithGlobals<RunOptions>();
      if (analysis && !options.help)
        return withServer(options, (client) => run(client, analysis, samples, options));
      await printHelp(command, analysis);
      if (!options.help) process.exitCode = 1;
    });
};
