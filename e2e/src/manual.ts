import { existsSync, globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createProgram } from "@commissure/cli/program";
import { parse as splitWords } from "shell-quote";
import { launch, ROOT, temporaryFolder } from "./process.ts";
import type { TestServer } from "./server.ts";
import { subscribe } from "./socket.ts";

const withdraws = (page: string): number =>
  Number(readFileSync(join(ROOT, page), "utf8").includes("commissure withdraw"));

/** A withdrawal makes the demo's runs stale, so the pages that show one come last. */
export const MANUAL_PAGES: string[] = ["README.md", ...globSync("docs/**/*.md", { cwd: ROOT }).sort()].sort(
  (a, b) => withdraws(a) - withdraws(b),
);

/** These start or stop things, or need the reader's own files. Other tests run them; here they are only parsed. */
const NEEDS_MORE =
  /^commissure (serve|worker|backup|restore|import (?!south\/|controls\/)|query 'mutation \{ removeDemo)/;

/** Full training would take minutes. */
const LIGHTER = ["epochs=2", "repeats=1", "nulls=0"].flatMap((setting) => ["--set", setting]);

/** A page's GraphQL blocks and `commissure` commands, in order. */
function examplesIn(markdown: string): string[] {
  return [...markdown.matchAll(/^```(sh|graphql)\n(.*?)^```/gms)].flatMap(([, language, text]) =>
    language === "graphql"
      ? [text]
      : text.split("\n").flatMap((line) => /^(?:bin\/)?(commissure .*)/.exec(line)?.[1] ?? []),
  );
}

function brokenLinks(page: string, markdown: string): string[] {
  const targets = [...markdown.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  return targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)));
}

function parseOnly(words: string[]): void {
  const program = createProgram();
  for (const command of [program, ...program.commands]) command.exitOverride().action(() => {});
  program.parse(words, { from: "user" });
}

/** Runs a page's examples on the demo, and returns those that failed, with the reason. */
export async function tryExamples(
  server: TestServer,
  page: string,
  demoRuns: { id: string; analysis: string }[],
): Promise<string[]> {
  const markdown = readFileSync(join(ROOT, page), "utf8");
  const cwd = temporaryFolder();
  const runOf = (name: string): string =>
    (
      demoRuns.find(({ analysis }) => analysis === name) ??
      demoRuns.find(({ analysis }) => analysis === "edge-model")
    )?.id ?? "";
  const topic = basename(page, ".md");
  const id = runOf(topic);
  const { run } = await server.graphql(`{ run(id: "${runOf("joint-ggm")}") { networks { id } } }`);

  let lastRun = topic === "replicate" ? runOf("edge-model") : id;

  async function attempt(example: string): Promise<void> {
    const variables = { id, run: id };
    if (example.startsWith("subscription")) return void (await subscribe(server, example, variables));
    if (!example.startsWith("commissure ")) {
      // A preview's id cannot be made up, but only a valid query gets as far as looking for it.
      const { errors = [] } = await server.ask(example, variables);
      if (errors.length > 0 && !(topic === "importing" && errors[0].extensions.code === "NOT_FOUND"))
        throw new Error(errors[0].message);
      return;
    }
    const filled = example.replace("RUN_ID", lastRun).replace("NETWORK_ID", run.networks[0].id);
    const [, ...words] = splitWords(filled).filter((word) => typeof word === "string");
    if (NEEDS_MORE.test(example)) return parseOnly(words);
    const extra = example.includes("run joint-gcn ") ? LIGHTER : [];
    const { code, stdout, stderr } = await launch([...words, ...extra, "--home", server.home], { cwd }).ended;
    if (code !== 0) throw new Error(stderr);
    lastRun = /^Run ([\w-]+)/m.exec(stdout)?.[1] ?? lastRun;
  }

  const failures = brokenLinks(page, markdown).map((target) => `The link to ${target} is broken.`);
  for (const example of examplesIn(markdown))
    await attempt(example).catch(({ message }) => failures.push(`${example}\n${message}`));
  return failures;
}
