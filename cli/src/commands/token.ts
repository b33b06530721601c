import { readAddress } from "@commissure/api/home/address";
import { locateHome, readOwnerToken } from "@commissure/api/home/home";
import { RequestError } from "@commissure/compute/errors";
import { Option } from "commander";
import { withServer } from "../connection.ts";
import { type CommandDefinition, type CommonOptions, collect } from "../options.ts";
import { formatTable, printResult, tell } from "../output.ts";

interface CreateOptions extends CommonOptions {
  role: string;
  study?: string[];
}

interface ListedToken {
  name: string;
  role: string;
  studies: string[] | null;
  revokedAt: string | null;
}

async function create(name: string, options: CreateOptions): Promise<void> {
  const { token } = await withServer(options, (client) =>
    client.graphql<{ token: string }>(
      "mutation ($name: String!, $role: Role!, $studies: [String!]) { token: createToken(name: $name, role: $role, studies: $studies) }",
      { name, role: options.role.toUpperCase(), studies: options.study },
    ),
  );
  tell("Keep this token now; it cannot be shown again.");
  printResult(options, { name, token }, token);
}

async function list(options: CommonOptions): Promise<void> {
  const { tokens } = await withServer(options, (client) =>
    client.graphql<{ tokens: ListedToken[] }>("{ tokens { name role studies createdAt revokedAt } }"),
  );
  const rows = tokens.map(({ name, role, studies, revokedAt }) => [
    name,
    role.toLowerCase(),
    studies?.join(", ") ?? "all",
    revokedAt ?? "",
  ]);
  printResult(options, tokens, formatTable(["name", "role", "studies", "revoked"], rows));
}

async function revoke(name: string, options: CommonOptions): Promise<void> {
  const { token } = await withServer(options, (client) =>
    client.graphql<{ token: ListedToken }>(
      "mutation ($name: String!) { token: revokeToken(name: $name) { name revokedAt } }",
      { name },
    ),
  );
  printResult(options, token, `Revoked ${name}.`);
}

async function showOwnerAddress(options: CommonOptions): Promise<void> {
  const home = await locateHome(options.home);
  const url = await readAddress(home);
  if (!url) throw new RequestError(`No server is running on ${home}. Start one with: commissure serve`);
  const token = await readOwnerToken(home);
  printResult(options, { url, token }, `${url}/?token=${token}`);
}

export const tokenCommand: CommandDefinition = (program) => {
  const token = program.command("token").description("Issue, list and revoke tokens.");
  token
    .command("create")
    .description("Issue a named token.")
    .argument("<name>", "whose it is, as the audit log will say")
    .addOption(
      new Option("--role <role>", "what it may do").choices(["viewer", "analyst", "admin"]).default("viewer"),
    )
    .option("--study <name>", "limit it to this study; repeatable", collect)
    .action((name, _options, command) => create(name, command.optsWithGlobals()));
  token
    .command("list")
    .description("List the named tokens.")
    .action((_options, command) => list(command.optsWithGlobals()));
  token
    .command("revoke")
    .description("End a token's access at once.")
    .argument("<name>")
    .action((name, _options, command) => revoke(name, command.optsWithGlobals()));
  token
    .command("owner")
    .description("Print the running server's address with the owner's token.")
    .action((_options, command) => showOwnerAddress(command.optsWithGlobals()));
};
