import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { onExit } from "signal-exit";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const COMMISSURE = join(ROOT, "bin", "commissure");

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Launched {
  process: ChildProcess;
  /** What it has printed so far. */
  output: Omit<Outcome, "code">;
  ended: Promise<Outcome>;
}

export interface LaunchOptions {
  env?: Record<string, string>;
  /** Another copy of the command than the checkout's. */
  command?: string;
  cwd?: string;
}

/**
 * A new empty folder. The first process to ask for one, be it the test runner or a benchmark, owns its own and
 * those of the processes that it starts, and removes them all as it ends.
 */
export function temporaryFolder(): string {
  if (!process.env.COMMISSURE_TEST_FOLDER) {
    const parent = mkdtempSync(join(tmpdir(), "commissure-"));
    process.env.COMMISSURE_TEST_FOLDER = parent;
    onExit(() => rmSync(parent, { recursive: true, force: true, maxRetries: 3 }));
  }
  return mkdtempSync(join(process.env.COMMISSURE_TEST_FOLDER, "t"));
}

export function launch(args: string[], { env, command = COMMISSURE, cwd }: LaunchOptions = {}): Launched {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  return { process: child, output, ended: once(child, "close").then(([code]) => ({ code, ...output })) };
}

/** The first line that a long-running command prints, as JSON. */
export async function firstJsonLine<Line>({ process: child, ended }: Launched): Promise<Line> {
  const died = ended.then(({ stderr }) =>
    Promise.reject(new Error(`It ended before it was ready:\n${stderr}`)),
  );
  const [line] = await Promise.race([
    once(createInterface(child.stdout as NodeJS.ReadableStream), "line"),
    died,
  ]);
  return JSON.parse(line);
}

/** Polls until `look` gives something truthy, and returns that. */
export async function waitFor<Value>(
  look: () => Value | Promise<Value>,
  seconds = 120,
): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await setTimeout(50)) {
    const value = await look();
    if (value) return value;
  }
  throw new Error(`Still waiting after ${seconds} s for ${look}`);
}
