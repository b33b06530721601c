import type { RunningApi } from "@commissure/api/server";
import { Option } from "commander";
import getPort from "get-port";
import { agrees, canAsk } from "../ask.ts";
import { Client } from "../client.ts";
import { takeHome } from "../connection.ts";
import { interruption, untilInterrupted, wasInterrupted } from "../interruption.ts";
import { type CommandDefinition, type CommonOptions, collect, wholeNumber } from "../options.ts";
import { printResult, tell } from "../output.ts";

interface ServeOptions extends CommonOptions {
  port?: number;
  host: string;
  quiet?: boolean;
  demo?: boolean;
  allowHost?: string[];
}

const USUAL_PORT = 4747;

function announce({ url, services: { home } }: RunningApi, options: ServeOptions): void {
  const token = options.quiet ? undefined : home.ownerToken;
  const address = token ? `${url}/?token=${token}` : url;
  printResult(
    options,
    { url, token },
    `\nCommissure is running, with its data in ${home.path}. Open:\n\n  ${address}\n\nCtrl-C stops it.`,
  );
}

/** Where it was asked for, or where someone at a terminal accepts it on an empty home. */
async function provideDemo({ url, services }: RunningApi, { demo, json }: ServeOptions): Promise<void> {
  const accepted = async (): Promise<boolean> => {
    const { studies } = await new Client(url, services.home.ownerToken).graphql<{ studies: unknown[] }>(
      "{ studies { id } }",
    );
    return (
      studies.length === 0 &&
      agrees("There are no studies yet. Add two simulated ones, with finished runs? It takes about a minute.")
    );
  };
  if (!demo && (json || !canAsk() || !(await accepted()))) return;
  const { createDemo } = await import("@commissure/compute/demo/demo");
  await createDemo({ ...services, home: services.home.path }, json ? undefined : tell);
}

async function serve(options: ServeOptions): Promise<void> {
  const { home, lock } = await takeHome(options);
  interruption();
  const { startLocalServer } = await import("../local-server.ts");
  const { host, allowHost = [] } = options;
  const port = options.port ?? (await getPort({ port: USUAL_PORT, host }));
  const server = await startLocalServer(home, {
    host,
    port,
    allowedHosts: allowHost.map((name) => name.toLowerCase()),
  });
  try {
    await Promise.race([provideDemo(server, options), untilInterrupted()]);
    if (!wasInterrupted()) announce(server, options);
    await untilInterrupted();
  } finally {
    await server.stop();
    lock.release();
  }
}

export const serveCommand: CommandDefinition = (program) =>
  program
    .command("serve")
    .description("Start the database, the API and the dashboard, and print the address.")
    .option("--port <number>", `0 picks a free one (default: ${USUAL_PORT} if it is free)`, wholeNumber)
    .addOption(new Option("--host <address>", "the address to listen on").default("127.0.0.1"))
    .option("--allow-host <name>", "a host name that clients may use for this server; repeatable", collect)
    .option("--demo", "first add two simulated studies, with a finished run of each analysis")
    .option("--quiet", "leave the token out of the printed address, where output goes to a log")
    .action((_options, command) => serve(command.optsWithGlobals()));
