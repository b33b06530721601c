import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** Runs a peer's script with the Python that `COMMISSURE_PYTHON` names, and reads its last line as JSON. */
export async function runPython<Result>(script: URL, ...args: string[]): Promise<Result> {
  // Settings that pin OpenBLAS to an older processor would slow the peer unfairly.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const python = process.env.COMMISSURE_PYTHON ?? "python3";
  const { stdout } = await promisify(execFile)(python, [fileURLToPath(script), ...args], {
    env,
    maxBuffer: 2 ** 28,
  });
  return JSON.parse(stdout.trimEnd().split("\n").at(-1) ?? "");
}
