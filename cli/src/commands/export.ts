import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { RequestError } from "@commissure/compute/errors";
import { Option } from "commander";
import type { Client } from "../client.ts";
import { withServer } from "../connection.ts";
import type { CommandDefinition, CommonOptions } from "../options.ts";
import { printResult } from "../output.ts";

const SUBJECTS = ["study", "cohort", "network", "run"] as const;
type Subject = (typeof SUBJECTS)[number];

interface ExportOptions extends CommonOptions, Partial<Record<Subject, string>> {
  out: string;
  format?: string;
  kinds?: string;
  fcMeasure?: string;
  individuals?: boolean;
}

/** The first of each is the default. */
const FORMATS: Record<Subject, string[]> = {
  study: ["tsv", "npy", "npz"],
  cohort: ["tsv", "npy", "npz"],
  network: ["graphml", "brainnet"],
  run: ["zip"],
};

const FOLDERS: Record<Subject, string> = {
  study: "studies",
  cohort: "cohorts",
  network: "networks",
  run: "runs",
};

/** What a failed export may have left, and so removes. */
const WRITTEN = /^(sc|fc|timeseries|README\.txt|atlas\.tsv|matrices\.npz)$/;

async function download(
  client: Client,
  subject: Subject,
  format: string,
  options: ExportOptions,
): Promise<void> {
  const { out, kinds, fcMeasure, individuals } = options;
  const base = `/download/${FOLDERS[subject]}/${encodeURIComponent(options[subject] as string)}`;
  const query = new URLSearchParams({ ...(kinds && { kinds }), ...(fcMeasure && { fcMeasure }) });
  const save = (file: string, search = ""): Promise<void> =>
    client.download(`${base}/${file}?${search}`, join(out, file));
  if (format === "graphml") return save("network.graphml");
  if (format === "brainnet") return save("brainnet.zip");
  if (format === "zip") return save("bundle.zip", `individuals=${individuals ?? false}`);
  if (format === "npz") return save("matrices.npz", `${query}`).then(() => save("participants.tsv"));
  const [{ body }, { extract }] = await Promise.all([
    client.fetch(`${base}/export.tar?format=${format}&${query}`),
    import("tar"),
  ]);
  await extract({ input: body ?? [], cwd: out, strict: true, preserveOwner: false });
}

async function exportTo(options: ExportOptions): Promise<void> {
  const [subject, ...others] = SUBJECTS.filter((name) => options[name] !== undefined);
  if (!subject || others.length > 0)
    throw new RequestError("Name one thing to export, with --study, --cohort, --network or --run.");
  const { out, format = FORMATS[subject][0] } = options;
  if (!FORMATS[subject].includes(format))
    throw new RequestError(`A ${subject} is exported as ${FORMATS[subject].join(" or ")}.`);
  await mkdir(out, { recursive: true, mode: 0o700 });
  // Files left from an earlier export could be of someone who has since withdrawn.
  if ((await readdir(out)).length > 0)
    throw new RequestError(`${out} is not empty. Export into a new folder, so that nothing is overwritten.`);
  await withServer(options, (client) => download(client, subject, format, options)).catch(async (error) => {
    for (const name of await readdir(out))
      if (WRITTEN.test(name)) await rm(join(out, name), { recursive: true });
    throw error;
  });
  const files = await readdir(out);
  printResult(options, { folder: out, files }, `Wrote ${files.join(", ")} to ${out}.`);
}

export const exportCommand: CommandDefinition = (program) =>
  program
    .command("export")
    .description("Write a study's or cohort's data, a network, or a run's bundle to a new folder.")
    .option("--study <name>", "the study to export")
    .option("--cohort <name>", "the cohort to export")
    .option("--network <id>", "the network to export")
    .option("--run <id>", "the run whose bundle to export")
    .requiredOption("--out <folder>", "a new or empty folder")
    .option(
      "--format <name>",
      "tsv (default) or npy for a file per scan, npz for stacks; graphml (default) or brainnet for a network",
    )
    .option("--kinds <list>", "some of sc, fc, timeseries and regional, separated by commas (default: all)")
    .addOption(new Option("--fc-measure <measure>", "convert FC (default: as imported)").choices(["r", "z"]))
    .option("--individuals", "add a run's per-visit tables to its bundle")
    .action((_options, command) => exportTo(command.optsWithGlobals()));
