import { findJobs } from "@commissure/graph-db/jobs";
import { visitsUsedBy } from "@commissure/graph-db/visits";
import { loadSamples, poolSamples } from "../../data/samples.ts";
import { RequestError } from "../../errors.ts";
import type { Findings, Model } from "../../models/findings.ts";
import { layoutOf } from "../../models/layout.ts";
import { readResult } from "../../results/stored-table.ts";
import { isRun, type Run, SIMULATED_NOTE } from "../../runs/run.ts";
import type { Analysis, AnalysisContext, AnalysisResult, Sample } from "../analysis.ts";
import { replicateEffects } from "./effects.ts";
import { overlapTask, replicateNetworks } from "./networks.ts";
import { type Parameters, parameters } from "./parameters.ts";
import type { Replication } from "./result.ts";
import { newTrials, type Rerun, wholeTrial } from "./trials.ts";

async function findOriginal({ db }: AnalysisContext, id: string): Promise<Run> {
  const [job] = await findJobs(db, [id]);
  if (!job || !isRun(job) || job.state !== "succeeded")
    throw new RequestError("Only a run that has succeeded can be replicated.");
  if (job.input.analysis === "replicate")
    throw new RequestError("That run is itself a replication. Name its original, with all the studies.");
  if (job.stale)
    throw new RequestError(`That run is out of date. ${job.stale} Run it again, and replicate the new one.`);
  return job;
}

/** The original as it was stored, so that its row is the result that was reported. */
async function recall(
  { db }: AnalysisContext,
  { id, output }: Run,
  samples: Sample[],
  findings: Findings,
): Promise<Rerun> {
  const used = await visitsUsedBy(db, id);
  const notes = (output?.notes ?? []).filter((note) => note !== SIMULATED_NOTE);
  return {
    trial: wholeTrial(samples, true),
    result: {
      headline: output?.headline ?? "",
      notes,
      used,
      excluded: [],
      networks: [],
      artifacts: { findings },
    },
  };
}

async function run(context: AnalysisContext, settings: Parameters): Promise<AnalysisResult> {
  const source = await findOriginal(context, settings.run);
  // The registry lists this analysis, so it cannot be imported until both have loaded.
  const { findAnalysis } = await import("../registry.ts");
  const analysis = findAnalysis(source.input.analysis);
  const original = await loadSamples(context.db, source.input.cohortIds);
  const { atlas } = poolSamples([...original, ...context.samples]);
  const { rerun, contrastsSamples } = analysis as Partial<Model>;
  const { trials, excluded } = newTrials(original, context.samples, contrastsSamples ? original.length : 1);
  const given = source.input.parameters;

  // Two models that start from the same random weights would agree for that reason alone.
  const reseeded = typeof given.seed === "number" ? { ...given, seed: given.seed ^ 1 } : given;
  const earlier = rerun && (await readResult<Findings>(context.db, source.id, "value", "findings"));
  const { reruns, ...compared } =
    rerun && earlier
      ? await replicateEffects(
          context,
          { atlas, original: await recall(context, source, original, earlier), trials },
          (part) => rerun(part, analysis.parameters.parse(given), earlier),
          settings,
        )
      : await replicateNetworks(
          context,
          { atlas, runId: source.id, trials },
          (part) => analysis.run(part, analysis.parameters.parse(reseeded)),
          settings.seed,
        );

  const replications = reruns.filter(({ trial }) => !trial.original);
  const {
    effects = [],
    overlaps = [],
    couplings = [],
    ...result
  } = compared as typeof compared & Partial<Replication>;
  const replication: Replication = {
    runId: source.id,
    analysis: analysis.name,
    atlasId: atlas.id,
    headlines: replications.map(({ trial, result: own }) => ({ study: trial.study, headline: own.headline })),
    layout: earlier ? layoutOf(atlas, earlier.modality, earlier.map, earlier.summaries) : null,
    effects,
    overlaps,
    couplings,
  };
  return {
    ...result,
    summary: { original: source.id, originalAnalysis: analysis.name, ...result.summary },
    used: reruns.flatMap((each) => each.result.used),
    excluded: [...excluded, ...reruns.flatMap((each) => each.result.excluded)],
    networks: [
      ...result.networks,
      ...replications.flatMap(({ trial, result: own }) =>
        own.networks.map((network) => ({ ...network, name: `${trial.study}: ${network.name}` })),
      ),
    ],
    artifacts: { replication },
  };
}

export const replicate: Analysis<typeof parameters> = {
  name: "replicate",
  title: "Replication",
  description:
    "Repeats a finished run on other studies: per-site estimates, a random-effects summary, and how well maps and networks agree.",
  parameters,
  tasks: [overlapTask],
  run,
};
