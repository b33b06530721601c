import { readOwnerToken } from "@commissure/api/home/home";
import {
  firstJsonLine,
  type Launched,
  type LaunchOptions,
  launch,
  type Outcome,
  temporaryFolder,
} from "./process.ts";

export interface ServerAddress {
  home: string;
  url: string;
  token: string;
}

// biome-ignore lint/suspicious/noExplicitAny: tests read answers of every shape, and assert on them.
export type Answer = any;

/** A running server as its users reach it: by command line, GraphQL and HTTP. */
export interface TestServer extends ServerAddress {
  /** Runs `commissure ARGS` on this home, whether or not it succeeds. */
  cli(...args: string[]): Promise<Outcome>;
  /** Runs `commissure ARGS --json`, and throws unless it succeeds. */
  json(...args: string[]): Promise<Answer>;
  fetch(path: string, init?: RequestInit): Promise<Response>;
  /** The whole answer, errors included. */
  ask(query: string, variables?: object): Promise<Answer>;
  /** The answer's data. Throws on any error. */
  graphql(query: string, variables?: object): Promise<Answer>;
  cypher(statement: string, parameters?: object): Promise<Answer[]>;
  /** The same server, reached with another token. */
  as(token: string): TestServer;
}

export function attach({ home, url, token }: ServerAddress, options: LaunchOptions = {}): TestServer {
  const server: TestServer = {
    home,
    url,
    token,
    cli: (...args) => launch([...args, "--home", home], options).ended,
    json: async (...args) => {
      const { code, stdout, stderr } = await server.cli(...args, "--json");
      if (code !== 0) throw new Error(`commissure ${args.join(" ")} failed:\n${stderr}`);
      return JSON.parse(stdout);
    },
    fetch: (path, init) =>
      fetch(new URL(path, url), { ...init, headers: { authorization: `Bearer ${token}`, ...init?.headers } }),
    ask: async (query, variables) => {
      const body = JSON.stringify({ query, variables });
      return (
        await server.fetch("/graphql", {
          method: "POST",
          headers: { "content-type": "application/json" },
          body,
        })
      ).json();
    },
    graphql: async (query, variables) => {
      const { data, errors } = await server.ask(query, variables);
      if (errors) throw new Error(JSON.stringify(errors));
      return data;
    },
    cypher: async (statement, parameters) => {
      const query =
        "query ($statement: String!, $parameters: JSON) { cypher(statement: $statement, parameters: $parameters) }";
      return (await server.graphql(query, { statement, parameters })).cypher;
    },
    as: (other) =>
      attach(
        { home, url, token: other },
        { ...options, env: { ...options.env, COMMISSURE_SERVER: url, COMMISSURE_TOKEN: other } },
      ),
  };
  return server;
}

export interface OwnServer extends TestServer {
  launched: Launched;
  stop(): Promise<Outcome>;
}

export interface StartOptions extends LaunchOptions {
  home?: string;
  /** Further arguments for `commissure serve`. */
  args?: string[];
}

/** Starts `commissure serve`, with its own Neo4j, on a new home unless one is given. */
export async function startServer({
  home = temporaryFolder(),
  args = [],
  ...options
}: StartOptions = {}): Promise<OwnServer> {
  const launched = launch(["serve", "--home", home, "--port", "0", "--json", ...args], options);
  // With `--quiet`, it prints no token.
  const { url, token = await readOwnerToken(home) } = await firstJsonLine<
    Partial<ServerAddress> & { url: string }
  >(launched);
  return {
    ...attach({ home, url, token }, options),
    launched,
    stop: () => {
      launched.process.kill("SIGTERM");
      return launched.ended;
    },
  };
}
