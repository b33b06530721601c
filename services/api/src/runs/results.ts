import type { Table } from "@commissure/compute/results/table";
import type { Run } from "@commissure/compute/runs/run";
import { type Artifact, artifactsOf, readArtifact } from "@commissure/graph-db/artifacts";
import type { Database } from "@commissure/graph-db/database";
import type { Network } from "@commissure/graph-db/model";
import { networksOfRuns } from "@commissure/graph-db/networks/find";
import { LRUCache } from "lru-cache";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";

/** An artifact never changes under its id, and a page asks for the same few again and again. */
const decoded = new LRUCache<string, { value: unknown; bytes: number }, Database>({
  maxSize: 256 * 2 ** 20,
  sizeCalculation: ({ bytes }) => bytes,
  ignoreFetchAbort: true,
  fetchMethod: (id, _stale, { context: db }) => readArtifact(db, id),
});

/** The value is shared between requests, so never change it. */
export async function valueOfArtifact<Value>({ db }: Context, artifact: Artifact): Promise<Value> {
  return (await decoded.forceFetch(artifact.id, { context: db })).value as Value;
}

export async function artifactsOfRun(
  context: Context,
  run: Run,
  kind: Artifact["kind"],
): Promise<Artifact[]> {
  return (await context.loadBy(artifactsOf, "jobId", run.id)).filter((artifact) => artifact.kind === kind);
}

async function load<Value>(context: Context, run: Run, kind: Artifact["kind"], name: string): Promise<Value> {
  const artifact = (await artifactsOfRun(context, run, kind)).find((each) => each.name === name);
  if (!artifact) throw new ApiError("NOT_FOUND", `This run has no ${kind} "${name}".`);
  return valueOfArtifact(context, artifact);
}

/** One entry of the `artifacts` that the run's analysis returned. */
export function loadArtifact<Value>(context: Context, run: Run, name: string): Promise<Value> {
  return load(context, run, "value", name);
}

export function loadTable(context: Context, run: Run, name: string): Promise<Table> {
  return load(context, run, "table", name);
}

export function loadNetworks(context: Context, run: Run): Promise<Network[]> {
  return context.loadBy(networksOfRuns, "ownerId", run.id);
}

/** Whether the run has results of this analysis: the condition for its typed field on `Run`. */
export function hasResultOf(run: Run, analysis: string): boolean {
  return run.state === "succeeded" && run.input.analysis === analysis;
}
