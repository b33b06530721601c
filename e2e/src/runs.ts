import { createHash } from "node:crypto";
import { waitFor } from "./process.ts";
import type { Answer, TestServer } from "./server.ts";

export async function startRun(
  server: TestServer,
  analysis: string,
  study: string,
  parameters: object = {},
): Promise<string> {
  const { startRun: run } = await server.graphql(
    "mutation ($analysis: String!, $study: String!, $parameters: JSON) { startRun(analysis: $analysis, samples: [{study: $study}], parameters: $parameters) { id } }",
    { analysis, study, parameters },
  );
  return run.id;
}

export async function jobNow(server: TestServer, id: string): Promise<Answer> {
  return (
    await server.graphql(
      "query ($id: ID!) { job(id: $id) { state error progress { fraction stage secondsLeft } } }",
      { id },
    )
  ).job;
}

export async function jobEnded(server: TestServer, id: string): Promise<Answer> {
  await waitFor(async () => !["QUEUED", "RUNNING"].includes((await jobNow(server, id)).state), 280);
  return jobNow(server, id);
}

/** Waits for a run, then hashes each of its tables and networks, so that two runs can be compared exactly. */
export async function resultOf(server: TestServer, id: string): Promise<Record<string, string>> {
  const { state, error } = await jobEnded(server, id);
  if (state !== "SUCCEEDED") throw new Error(`The run ended as ${state}: ${error}`);
  const { run } = await server.graphql(
    "query ($id: ID!) { run(id: $id) { report { headline } tables { name downloadPath } networks { name packedEdges { type source target weight } } } }",
    { id },
  );
  const hash = (text: string): string => createHash("sha256").update(text).digest("hex");
  const result: Record<string, string> = {
    headline: run.report.headline,
    networks: hash(JSON.stringify(run.networks)),
  };
  for (const { name, downloadPath } of run.tables)
    result[name] = hash(await (await server.fetch(downloadPath)).text());
  return result;
}
