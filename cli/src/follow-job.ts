import { RequestError } from "@commissure/compute/errors";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import type { Client } from "./client.ts";
import { interruption } from "./interruption.ts";
import { type Progress, showProgress } from "./progress.ts";

interface JobNews {
  state: string;
  error: string | null;
  progress: Progress;
}

const WATCH =
  "subscription ($id: ID!) { jobProgress(id: $id) { state error progress { fraction stage secondsLeft } } }";

/** The client throws a list of GraphQL errors, the socket's error, or the event that closed it. */
function causeOf(thrown: unknown): string {
  const [{ message, reason }] = [thrown].flat() as { message?: string; reason?: string }[];
  return message ?? reason ?? "";
}

/** Shows a job's progress until it ends, and throws its error unless it succeeds. Ctrl-C cancels it. */
export async function followJob(client: Client, id: string): Promise<void> {
  class SignedSocket extends WebSocket {
    constructor(address: string, protocols: string) {
      super(address, protocols, { headers: client.headers });
    }
  }
  const url = new URL("/graphql", client.url).href.replace(/^http/, "ws");
  const socket = createClient({ url, webSocketImpl: SignedSocket, retryAttempts: 0 });
  const cancel = (): void => {
    client
      .graphql("mutation ($id: ID!) { cancelJob(id: $id) { id } }", { id })
      .catch(() => socket.terminate());
  };
  const signal = interruption();
  if (signal.aborted) cancel();
  signal.addEventListener("abort", cancel);

  const display = showProgress();
  let last: JobNews | undefined;
  let cause = "";
  try {
    for await (const { data } of socket.iterate<{ jobProgress: JobNews }>({
      query: WATCH,
      variables: { id },
    })) {
      last = data?.jobProgress ?? last;
      if (last) display.update(last.progress);
    }
  } catch (error) {
    cause = causeOf(error);
  } finally {
    display.end();
    signal.removeEventListener("abort", cancel);
    await Promise.resolve(socket.dispose()).catch(() => {});
  }

  if (last?.state === "SUCCEEDED") return;
  if (last?.state === "CANCELLED") throw new RequestError("Cancelled.");
  throw new RequestError(
    last?.error ??
      `Lost sight of job ${id}${cause && ` (${cause})`}. If the server stopped, the job resumes at its next start.`,
  );
}
