import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { parse as splitWords } from "shell-quote";
import { firstJsonLine, type LaunchOptions, launch, ROOT, temporaryFolder } from "../process.ts";
import { startQueueServer } from "../queue-server.ts";
import { jobEnded } from "../runs.ts";
import { type OwnServer, startServer } from "../server.ts";
import { subscribe } from "../socket.ts";
import { provideFiles } from "./own-files.ts";
import { brokenLinks, type Example, examplesIn } from "./pages.ts";

/** The only lines of the manual that are not run here. Of those that name a script, it must exist. */
const NOT_RUN = [
  // These install, build and test the checkout that is running them. `package.test.ts` packs and installs it.
  /^npm (start|test|run|pack|install|--prefix)\b/,
  // Benchmarks take a quiet machine and their Python peers, and the scripts rewrite the checkout.
  /^(?:\w+=\S+ +)*\S*node (?<script>(bench|scripts)\/\S+)/,
];

/** Full training would take minutes. */
const LIGHTER = ["epochs=2", "repeats=1", "nulls=0"].flatMap((setting) => ["--set", setting]);

interface DemoRun {
  id: string;
  analysis: string;
}

/** What a reader has at hand while they follow one page. */
interface Desk {
  cwd: string;
  /** What `$id`, `$run` and `RUN_ID` stand for. */
  runId: string;
  lastRunId: string;
  networkId: string;
}

const optionIn = (words: string[], name: string): string | undefined =>
  words.includes(name) ? words[words.indexOf(name) + 1] : undefined;

/** Follows the manual on a server with the demo, which its `serve` examples stop and start again. */
export class Reader {
  server: OwnServer;

  constructor(server: OwnServer) {
    this.server = server;
  }

  /** Runs a page's examples in order, in an empty folder, and returns the failures with their places. */
  async follow(page: string, demoRuns: DemoRun[]): Promise<string[]> {
    const runOf = (name: string): string | undefined =>
      demoRuns.find(({ analysis }) => analysis === name)?.id;
    const topic = basename(page, ".md");
    const usualRun = runOf("edge-model") as string;
    const { run } = await this.server.graphql(`{ run(id: "${runOf("joint-ggm")}") { networks { id } } }`);
    const runId = runOf(topic) ?? usualRun;
    const lastRunId = topic === "replicate" ? usualRun : runId;
    const desk = { cwd: temporaryFolder(), runId, lastRunId, networkId: run.networks[0].id };

    const failures = brokenLinks(page);
    for (const example of examplesIn(page)) {
      await (example.language === "sh" ? this.#type(example, desk) : this.#send(example, desk)).catch(
        ({ message }) => failures.push(`${example.place}: ${example.text.split("\n")[0]}\n${message}`),
      );
    }
    return failures;
  }

  async #send({ text }: Example, { runId }: Desk): Promise<void> {
    const id = text.includes("importPreview") ? await this.#previewId() : runId;
    const variables = { id, run: id };
    const answers = text.startsWith("subscription")
      ? await subscribe(this.server, text, variables)
      : [await this.server.ask(text, variables)];
    const [error] = answers.flatMap(({ errors = [] }) => errors);
    if (error) throw new Error(error.message);
  }

  async #previewId(): Promise<string> {
    const { createUpload: uploadId } = await this.server.graphql("mutation { createUpload }");
    const manifest = "participant_id,age\nsim-1,12\n";
    const body = `${JSON.stringify([{ name: "visits.csv", size: manifest.length }])}\n${manifest}`;
    await this.server.fetch(`/uploads/${uploadId}`, { method: "POST", body });
    const { previewImport: job } = await this.server.graphql(
      "mutation ($input: ImportInput!) { previewImport(input: $input) { id } }",
      { input: { uploadId, study: "previewed", path: "visits.csv" } },
    );
    await jobEnded(this.server, job.id);
    return job.id;
  }

  async #type({ text }: Example, desk: Desk): Promise<void> {
    const notRun = NOT_RUN.map((pattern) => pattern.exec(text)).find(Boolean);
    if (notRun) {
      const script = notRun.groups?.script;
      if (script && !existsSync(join(ROOT, script))) throw new Error(`There is no ${script}.`);
      return;
    }
    const filled = text.replaceAll("RUN_ID", desk.lastRunId).replaceAll("NETWORK_ID", desk.networkId);
    const parts = splitWords(filled).filter((part) => typeof part === "string" || !("comment" in part));
    const [program, ...words] = parts.filter((part) => typeof part === "string");
    if (basename(program) !== "commissure" || words.length < parts.length - 1)
      throw new Error(`This is no plain commissure command. Teach ${import.meta.filename} to run it.`);

    // The manual's host names are only examples.
    if (words.includes("--server")) words[words.indexOf("--server") + 1] = this.server.url;
    const { home, token } = this.server;
    const options = { cwd: desk.cwd, env: { COMMISSURE_HOME: home, COMMISSURE_TOKEN: token } };

    if (words[0] === "serve") return this.#serve(words.slice(1));
    if (words[0] === "worker") return work(words, options);
    if (words[0] === "import") await provideFiles(desk.cwd, words[1], optionIn(words, "--atlas"));
    const extra = words[0] === "run" && words[1] === "joint-gcn" ? LIGHTER : [];
    const { code, stdout, stderr } = await launch([...words, ...extra], options).ended;
    if (code !== 0) throw new Error(stdout + stderr);
    desk.lastRunId = /^Run ([\w-]+)/m.exec(stdout)?.[1] ?? desk.lastRunId;
  }

  async #serve(args: string[]): Promise<void> {
    const { home } = this.server;
    await this.server.stop();
    try {
      // The manual's port may be taken on this machine.
      this.server = await startServer({ home, args: [...args, "--port", "0"] });
    } catch (error) {
      this.server = await startServer({ home });
      throw error;
    }
  }
}

/** Lets a worker join a real queue, and leave it on SIGTERM. `faults.test.ts` gives workers chunks. */
async function work(words: string[], { cwd, env }: LaunchOptions): Promise<void> {
  const queue = await startQueueServer();
  try {
    const worker = launch([...words, "--json"], { cwd, env: { ...env, COMMISSURE_QUEUE_URL: queue.url } });
    await firstJsonLine(worker);
    worker.process.kill("SIGTERM");
    const { code, stderr } = await worker.ended;
    if (code !== 0) throw new Error(stderr);
  } finally {
    await queue.stop();
  }
}
