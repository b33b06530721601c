import { Readable } from "node:stream";
import { RequestError } from "@commissure/compute/errors";
import { describeQuestion, type Question } from "@commissure/formats/errors";
import { openPath } from "@commissure/formats/import/disk";
import type { FileTree } from "@commissure/formats/import/files";
import { type Parcel, sendParcels } from "@commissure/formats/import/parcel";
import { type PickedFile, pickFiles } from "@commissure/formats/import/pick";
import type { ImportRequest } from "@commissure/formats/import/request";
import { canAsk } from "../ask.ts";
import type { Client } from "../client.ts";
import { followJob } from "../follow-job.ts";
import { interruption } from "../interruption.ts";
import type { CommonOptions, Settings } from "../options.ts";
import { printResult, tell } from "../output.ts";
import { showProgress } from "../progress.ts";
import { describeOutcome, describePreview, fetchPreview, type Report } from "./report.ts";

export interface ImportOptions extends CommonOptions {
  study: string;
  atlas?: string;
  participants?: string;
  set: Settings;
  dryRun?: boolean;
}

interface Selection {
  tree: FileTree;
  request: ImportRequest;
  files: PickedFile[];
}

async function select(path: string, { atlas, participants, set }: ImportOptions): Promise<Selection> {
  const { tree, request } = await openPath(path, { atlas, participants, settings: set });
  return { tree, request, files: await pickFiles(tree, request) };
}

async function send(client: Client, uploadId: string, tree: FileTree, files: PickedFile[]): Promise<void> {
  const display = showProgress();
  try {
    const post = async ({ parts, fraction }: Parcel): Promise<void> => {
      const body = Readable.from(parts);
      await client.fetch(`/uploads/${uploadId}`, {
        method: "POST",
        body,
        duplex: "half",
        signal: interruption(),
      });
      display.update({ stage: "Sending files", fraction, secondsLeft: null });
    };
    await sendParcels(tree, files, post);
  } finally {
    display.end();
  }
}

async function runJob(client: Client, mutation: string, variables: object): Promise<string> {
  const { job } = await client.graphql<{ job: { id: string } }>(mutation, variables);
  await followJob(client, job.id);
  return job.id;
}

async function answer({ key, prompt, options }: Question): Promise<string> {
  const prompts = await import("@clack/prompts");
  const common = { message: "Your answer", output: process.stderr };
  tell(prompt);
  const given = await (options.length > 0
    ? prompts.select({ ...common, options: options.map((value) => ({ value })) })
    : prompts.text(common));
  if (prompts.isCancel(given)) throw new RequestError("Cancelled. Nothing was imported.");
  tell(`Next time, add --set '${key}=${given}'.`);
  return given;
}

/** Previews, and at a terminal asks each question and previews again. Only files not yet sent travel. */
async function settle(
  client: Client,
  uploadId: string,
  path: string,
  options: ImportOptions,
  first: Selection,
): Promise<[string, Report]> {
  const sent = new Set<string>();
  const set = { ...options.set };
  for (let selection = first; ; selection = await select(path, { ...options, set })) {
    const { tree, request, files } = selection;
    await send(
      client,
      uploadId,
      tree,
      files.filter(({ name }) => !sent.has(name)),
    );
    for (const { name } of files) sent.add(name);
    const input = { ...request, uploadId, study: options.study };
    const id = await runJob(
      client,
      "mutation ($input: ImportInput!) { job: previewImport(input: $input) { id } }",
      { input },
    );
    const report = await fetchPreview(client, id, Boolean(options.dryRun && options.json));
    if (report.ready || report.problems.length > 0 || !canAsk() || options.json) return [id, report];
    for (const question of report.questions) set[question.key] = await answer(question);
  }
}

/** Picks the files to import, and gives the work that needs a server. */
export async function prepareImport(
  path: string,
  options: ImportOptions,
): Promise<(client: Client) => Promise<void>> {
  const selection = await select(path, options);
  return async (client) => {
    const { uploadId } = await client.graphql<{ uploadId: string }>("mutation { uploadId: createUpload }");
    try {
      const [previewId, report] = await settle(client, uploadId, path, options, selection);
      const { ready, problems, questions } = report;
      if (options.dryRun && (report.layout || options.json))
        printResult(options, report, describePreview(report, true));
      if (!ready)
        throw new RequestError(
          [...problems, ...questions.map(describeQuestion), "Nothing was imported."].join("\n"),
        );
      if (options.dryRun) return;
      await runJob(client, "mutation ($previewId: ID!) { job: commitImport(previewId: $previewId) { id } }", {
        previewId,
      });
      printResult(
        options,
        { ...report, visits: undefined },
        `${describePreview(report, false)}\n\n${describeOutcome(report)}`,
      );
    } finally {
      // After a commit, the server may have removed it first.
      await client
        .ask("mutation ($uploadId: ID!) { discardUpload(id: $uploadId) }", { uploadId })
        .catch(() => {});
    }
  };
}
