import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { RequestError } from "@commissure/compute/errors";
import { Agent, fetch, type RequestInit, type Response } from "undici";

export interface GraphqlAnswer<Data = unknown> {
  data?: Data;
  errors?: { message: string }[];
}

/** Deleting a large study or streaming its matrices can outlast the default five minutes. */
const patient = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

function refusalOf({ errors = [] }: GraphqlAnswer): RequestError {
  return new RequestError(errors.map((error) => error.message).join("\n"));
}

/** The command line's way to a server: the same API that any other client uses. */
export class Client {
  readonly url: string;
  readonly headers: { authorization: string };

  constructor(url: string, token: string) {
    this.url = url;
    this.headers = { authorization: `Bearer ${token}` };
  }

  /** Calls a route, and throws the server's explanation unless it succeeds. */
  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const response = await fetch(new URL(path, this.url), {
      ...init,
      headers: { ...this.headers, ...init.headers },
      dispatcher: patient,
    }).catch((error) => {
      if (init.signal?.aborted) throw error;
      throw new RequestError(
        `No answer from ${this.url} (${error.cause?.code ?? error.message}). Is the server running?`,
      );
    });
    if (response.ok) return response;
    const fallback = {
      errors: [{ message: `${this.url} answered ${response.status}. Is it a Commissure server?` }],
    };
    throw refusalOf((await response.json().catch(() => fallback)) as GraphqlAnswer);
  }

  /** The whole answer, which may hold both data and errors. */
  async ask<Data>(query: string, variables?: object): Promise<GraphqlAnswer<Data>> {
    const body = JSON.stringify({ query, variables });
    const response = await this.fetch("/graphql", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    return (await response.json()) as GraphqlAnswer<Data>;
  }

  async graphql<Data>(query: string, variables?: object): Promise<Data> {
    const answer = await this.ask<Data>(query, variables);
    if (answer.errors) throw refusalOf(answer);
    return answer.data as Data;
  }

  /** The file appears only once it is whole. */
  async download(
    path: string,
    file: string,
    { method, mode }: { method?: string; mode?: number } = {},
  ): Promise<void> {
    const { body } = await this.fetch(path, { method });
    const partial = `${file}.partial`;
    try {
      await pipeline(body ?? [], createWriteStream(partial, { mode }));
      await rename(partial, file);
    } finally {
      await rm(partial, { force: true });
    }
  }
}
