import { type Condition, QUALITY_FLAGS, USUAL_MOTION_LIMIT } from "@commissure/compute/cohorts/criteria";
import { type Command, InvalidArgumentError, Option } from "commander";
import { withServer } from "../connection.ts";
import { type CommandDefinition, type CommonOptions, collect, wholeNumber } from "../options.ts";
import { formatTable, printResult } from "../output.ts";
import { parseCondition } from "./cohort-conditions.ts";
import { describeCohort, REPORT_FRAGMENTS, type Report } from "./cohort-report.ts";

interface ReportOptions extends CommonOptions {
  by: string;
}

interface CreateOptions extends ReportOptions {
  study: string[];
  needs?: string[];
  where?: Condition[];
  maxMotion: number | "none";
  minFrames?: number;
  withoutFlag?: string[];
  without?: string[];
  visits: string;
  dryRun?: boolean;
}

interface Shown {
  id: string;
  name: string;
  selection: Report;
}

const COHORT = "{ id name createdAt criteria selection { ...report } }";

function motionLimit(text: string): number | "none" {
  if (text === "none") return text;
  if (!(Number(text) > 0))
    throw new InvalidArgumentError("It must be a number of millimetres, such as 0.2, or none.");
  return Number(text);
}

function printCohort(options: CommonOptions, { selection, ...cohort }: Shown, heading: string): void {
  printResult(options, { ...cohort, ...selection }, `${heading}\n\n${describeCohort(selection)}`);
}

async function create(name: string, options: CreateOptions): Promise<void> {
  const enumKey = (value: string): string => value.toUpperCase().replaceAll("-", "_");
  const criteria = {
    studies: options.study,
    needs: options.needs?.map(enumKey),
    conditions: options.where,
    maxMotion: options.maxMotion === "none" ? null : options.maxMotion,
    minFrames: options.minFrames,
    withoutFlags: options.withoutFlag?.map(enumKey),
    withoutParticipants: options.without,
    visits: enumKey(options.visits),
  };
  const variables = { criteria, groupBy: options.by };
  await withServer(options, async (client) => {
    // Previewing first refuses a wrong --by before anything is saved.
    const { selection } = await client.graphql<{ selection: Report }>(
      `query ($criteria: CohortCriteria!, $groupBy: String!) { selection: previewCohort(criteria: $criteria) { ...report } } ${REPORT_FRAGMENTS}`,
      variables,
    );
    if (options.dryRun)
      return printResult(options, selection, `${describeCohort(selection)}\n\nNothing was saved.`);
    const { cohort } = await client.graphql<{ cohort: Shown }>(
      `mutation ($name: String!, $criteria: CohortCriteria!, $groupBy: String!) { cohort: createCohort(name: $name, criteria: $criteria) ${COHORT} } ${REPORT_FRAGMENTS}`,
      { ...variables, name },
    );
    printCohort(options, cohort, `Saved the cohort ${cohort.name}.`);
  });
}

async function show(name: string, options: ReportOptions): Promise<void> {
  const query = `query ($name: String!, $groupBy: String!) { cohort(name: $name) ${COHORT} } ${REPORT_FRAGMENTS}`;
  const { cohort } = await withServer(options, (client) =>
    client.graphql<{ cohort: Shown }>(query, { name, groupBy: options.by }),
  );
  printCohort(options, cohort, cohort.name);
}

async function list(options: CommonOptions): Promise<void> {
  type Listed = { name: string; visitCount: number; createdAt: string; studies: { name: string }[] };
  const { cohorts } = await withServer(options, (client) =>
    client.graphql<{ cohorts: Listed[] }>("{ cohorts { id name visitCount createdAt studies { name } } }"),
  );
  const rows = cohorts.map(({ name, visitCount, studies, createdAt }) => [
    name,
    visitCount,
    studies.map((study) => study.name).join(", "),
    createdAt,
  ]);
  printResult(options, cohorts, formatTable(["name", "visits", "studies", "frozen"], rows));
}

async function remove(name: string, options: CommonOptions): Promise<void> {
  const deleted = await withServer(options, (client) =>
    client.graphql("mutation ($name: String!) { id: deleteCohort(cohort: $name) }", { name }),
  );
  printResult(options, deleted, `Deleted the cohort ${name}. Its visits and runs stay.`);
}

/** A repeatable option that also takes its choices separated by commas. */
function severalOf(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, `${description}: ${choices.join(", ")}; repeatable`).argParser(
    (text, earlier: string[] = []) => {
      const given = text.split(",").map((each) => each.trim().toLowerCase());
      if (!given.every((each) => choices.includes(each)))
        throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
      return [...earlier, ...given];
    },
  );
}

function withGrouping(command: Command): Command {
  return command
    .argument("<name>", "the cohort's name")
    .option("--by <column>", "what divides the demographics table", "study");
}

export const cohortCommand: CommandDefinition = (program) => {
  const cohort = program.command("cohort").description("Choose, show and delete cohorts.");
  withGrouping(cohort.command("create"))
    .description("Freeze the visits that meet some criteria, and show who is lost at each.")
    .requiredOption("--study <name>", "a study to draw on; repeatable", collect)
    .addOption(
      severalOf("--needs <kind>", "a measurement that visits must have", [
        "sc",
        "fc",
        "timeseries",
        "regional",
      ]),
    )
    .option(
      "--where <condition>",
      "such as 'age>=8', 'dx=1,2' or 'site!=NYU'; repeatable",
      (text, earlier: Condition[] = []) => [...earlier, parseCondition(text)],
    )
    .option(
      "--max-motion <mm>",
      "the highest mean framewise displacement, or none",
      motionLimit,
      USUAL_MOTION_LIMIT,
    )
    .option(
      "--min-frames <count>",
      "the fewest retained fMRI frames (default: four minutes, where the repetition time is known)",
      wholeNumber,
    )
    .addOption(severalOf("--without-flag <flag>", "leave out scans with this quality flag", QUALITY_FLAGS))
    .option("--without <participant>", "leave out this person; repeatable", collect)
    .addOption(
      new Option("--visits <which>", "which of a person's visits to keep")
        .choices(["all", "first", "last"])
        .default("all"),
    )
    .option("--dry-run", "show the cohort and save nothing")
    .action((name, _options, command) => create(name, command.optsWithGlobals()));
  withGrouping(cohort.command("show"))
    .description("Show a cohort's exclusion flow and demographics.")
    .action((name, _options, command) => show(name, command.optsWithGlobals()));
  cohort
    .command("list")
    .description("List the saved cohorts.")
    .action((_options, command) => list(command.optsWithGlobals()));
  cohort
    .command("delete")
    .description("Delete a cohort. Its visits and runs stay.")
    .argument("<name>", "the cohort's name")
    .action((name, _options, command) => remove(name, command.optsWithGlobals()));
};
