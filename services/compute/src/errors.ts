/** The request cannot be carried out as given. The message is for the user and names the remedy. */
export class RequestError extends Error {
  readonly expose = true;
}

/** Every layer marks the errors that it wrote for users with `expose`. Any other error is our fault. */
export function isForUser(error: unknown): error is Error {
  return error instanceof Error && "expose" in error && error.expose === true;
}

export function explainFailure(error: unknown): string | null {
  if (isForUser(error)) return error.message;
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOSPC") {
    return "The server's disk is full. Free some space and try again; nothing that was saved is lost.";
  }
  return null;
}

/** Where an unexpected error came from, without its message, which may quote a participant's data. */
export function traceOf(error: unknown): { type: string; code?: unknown; frames: string[] } {
  if (!(error instanceof Error)) return { type: typeof error, frames: [] };
  const frames = (error.stack ?? "").split("\n").filter((line) => /^ {4}at /.test(line));
  return {
    type: error.name,
    code: (error as { code?: unknown }).code,
    frames: frames.map((line) => line.trim()),
  };
}
