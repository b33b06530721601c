import { text } from "node:stream/consumers";
import { RequestError } from "@commissure/compute/errors";
import { type Command, InvalidArgumentError } from "commander";
import { withServer } from "../connection.ts";
import type { CommandDefinition, CommonOptions } from "../options.ts";
import { formatTable, printResult } from "../output.ts";

interface QueryOptions extends CommonOptions {
  variables?: object;
}

function jsonObject(given: string): object {
  try {
    return { ...JSON.parse(given) };
  } catch {
    throw new InvalidArgumentError('It must be a JSON object, such as \'{"name": "nki"}\'.');
  }
}

const readSource = async (argument: string): Promise<string> =>
  argument === "-" ? text(process.stdin) : argument;

async function query(source: string, options: QueryOptions): Promise<void> {
  const answer = await withServer(options, (client) => client.ask(source, options.variables));
  printResult(options, answer, JSON.stringify(answer, null, 2));
  if (answer.errors) throw new RequestError(answer.errors.map((error) => error.message).join("\n"));
}

async function cypher(statement: string, options: QueryOptions): Promise<void> {
  const { rows } = await withServer(options, (client) =>
    client.graphql<{ rows: Record<string, unknown>[] }>(
      "query ($statement: String!, $parameters: JSON) { rows: cypher(statement: $statement, parameters: $parameters) }",
      { statement, parameters: options.variables },
    ),
  );
  printResult(
    options,
    rows,
    rows.length > 0 ? formatTable(Object.keys(rows[0]), rows.map(Object.values)) : "No rows.",
  );
}

function addQueryCommand(program: Command, name: string, description: string, run: typeof query): void {
  program
    .command(name)
    .description(description)
    .argument("<query>", "the query, or - to read it from standard input")
    .option("--variables <json>", "values for its $names", jsonObject)
    .action(async (source, _options, command) => run(await readSource(source), command.optsWithGlobals()));
}

export const queryCommands: CommandDefinition = (program) => {
  addQueryCommand(program, "query", "Send a GraphQL query or mutation, and print the answer.", query);
  addQueryCommand(program, "cypher", "Read the graph with Cypher. Only the home's owner may.", cypher);
};
