import { explainFailure } from "@commissure/compute/errors";
import { wasInterrupted } from "./interruption.ts";
import { tell } from "./output.ts";
import { createProgram } from "./program.ts";

const EXIT_INTERRUPTED = 130;

function describe(error: unknown): string {
  // Node's own messages for file errors name the path and the cause.
  const isSystemError = error instanceof Error && "syscall" in error;
  return explainFailure(error) ?? (isSystemError ? error.message : String((error as Error).stack ?? error));
}

// A reader such as `head` may leave early; the command must still stop its server.
process.stdout.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  tell(wasInterrupted() ? "Interrupted." : describe(error));
  process.exitCode = wasInterrupted() ? EXIT_INTERRUPTED : 1;
}
