import type { RunningApi } from "@commissure/api/server";
import { Option } from "commander";
import getPort from "get-port";
import { takeHome } from "../connection.ts";
import { interruption, untilInterrupted } from "../interruption.ts";
import { type CommandDefinition, type CommonOptions, collect, wholeNumber } from "../options.ts";
import { printResult } from "../output.ts";

interface ServeOptions extends CommonOptions {
  port?: number;
  host: string;
  quiet?: boolean;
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
    announce(server, options);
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
    .option("--quiet", "leave the token out of the printed address, where output goes to a log")
    .action((_options, command) => serve(command.optsWithGlobals()));
