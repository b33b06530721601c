import { parse } from "csv-parse/sync";
import { jobEnded } from "./runs.ts";
import type { Answer, TestServer } from "./server.ts";

export interface Analysed {
  id: string;
  report: Answer;
  /** The run with these GraphQL fields. */
  fields(selection: string): Promise<Answer>;
  table(name: string): Promise<Record<string, string>[]>;
}

/** Runs an analysis through GraphQL, and throws its error unless it succeeds. A text sample is a study. */
export async function analyse(
  server: TestServer,
  analysis: string,
  samples: (string | { cohort: string })[],
  parameters: object = {},
): Promise<Analysed> {
  const started = await server.graphql(
    "mutation ($analysis: String!, $samples: [SampleInput!]!, $parameters: JSON) { startRun(analysis: $analysis, samples: $samples, parameters: $parameters) { id } }",
    {
      analysis,
      samples: samples.map((sample) => (typeof sample === "string" ? { study: sample } : sample)),
      parameters,
    },
  );
  const { id } = started.startRun;
  const { error } = await jobEnded(server, id);
  if (error) throw new Error(error);
  const fields = async (selection: string): Promise<Answer> =>
    (await server.graphql(`{ run(id: "${id}") { ${selection} } }`)).run;
  return {
    id,
    fields,
    report: (await fields("report { headline notes methods summary visitsUsed visitsExcluded }")).report,
    table: async (name) =>
      parse(await (await server.fetch(`/download/runs/${id}/tables/${name}.tsv`)).text(), {
        delimiter: "\t",
        columns: true,
      }),
  };
}

/** The positions of the rows that are findings. */
export function significantRows(rows: Record<string, string>[]): number[] {
  return [...rows.keys()].filter((row) => rows[row].significant === "true");
}

export function shareFound(planted: number[], found: number[]): number {
  return planted.filter((position) => found.includes(position)).length / planted.length;
}
