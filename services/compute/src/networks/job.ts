import { findAtlases } from "@commissure/graph-db/atlases";
import { type CohortMean, saveCohortMeans } from "@commissure/graph-db/cohort-means";
import type { Atlas, NetworkDraft } from "@commissure/graph-db/model";
import { findNetworks } from "@commissure/graph-db/networks/find";
import { publishNetworks, stageNetworks } from "@commissure/graph-db/networks/write";
import { findStudies } from "@commissure/graph-db/studies";
import { strongestByDensity } from "@commissure/science/connectome/thinning";
import { loadSamples, poolSamples } from "../data/samples.ts";
import { RequestError } from "../errors.ts";
import type { JobContext, JobKind, JobOutcome } from "../jobs/context.ts";
import { connectomeEdges } from "./draft.ts";
import { fullMatrices, meanMatrices } from "./matrices.ts";

export type NetworkInput = {
  networkId: string;
  owner: { label: "Visit" | "Cohort"; id: string };
  density: number;
};

/** One transaction writes the network, and more than this would strain the database's memory. */
const MOST_EDGES = 500_000;

function describeWeights(matrices: CohortMean[], isMean: boolean): string {
  const parts = matrices.map(({ kind, measure, visitCount }) => {
    const mean = isMean
      ? `, the mean of ${visitCount} visits${kind === "fc" ? " taken as Fisher z" : ""}`
      : "";
    return `${kind.toUpperCase()}: ${kind === "fc" ? "Pearson's r" : measure}${mean}.`;
  });
  if (matrices.length > 1)
    parts.push("COUPLING: Spearman's correlation of a region's non-zero SC with its FC.");
  return parts.join(" ");
}

function draftNetwork(matrices: CohortMean[], atlas: Atlas, { owner, density }: NetworkInput): NetworkDraft {
  const isMean = owner.label === "Cohort";
  const percent = `${Number((100 * density).toPrecision(6))}%`;
  const connectome = Object.fromEntries(matrices.map(({ kind, values }) => [kind, values]));
  const size = atlas.regions.length;
  return {
    name: `${isMean ? "Mean" : "Visit"} at ${percent} density`,
    kind: isMean ? "cohort-mean" : "visit-density",
    rule: `In each layer, the strongest positive edges, up to ${percent} of the pairs that have a value.`,
    weightMeaning: describeWeights(matrices, isMean),
    atlasId: atlas.id,
    attributes: { density },
    edges: connectomeEdges(connectome, size, (triangle) => strongestByDensity(triangle, size, density)),
  };
}

async function execute(context: JobContext): Promise<JobOutcome> {
  const { db, job } = context;
  const input = job.input as NetworkInput;
  const { networkId, owner } = input;
  if ((await findNetworks(db, [networkId])).length > 0) return { output: { networkId } };

  const kept = await fullMatrices(db, owner);
  const needsMeans = kept.length === 0 && owner.label === "Cohort";
  if (needsMeans) context.announce("Averaging matrices");
  const matrices = needsMeans
    ? await meanMatrices(context, poolSamples(await loadSamples(db, [owner.id])).visits)
    : kept;
  if (matrices.length === 0) throw new RequestError("There is no SC or FC matrix to make a network of.");

  const [study] = await findStudies(db, job.studyIds);
  const [atlas] = await findAtlases(db, [study.atlasId]);
  const draft = draftNetwork(matrices, atlas, input);
  const edgeCount = draft.edges.reduce((count, set) => count + set.weight.length, 0);
  if (edgeCount > MOST_EDGES)
    throw new RequestError(
      `That is ${edgeCount} edges, and a network may have ${MOST_EDGES}. Choose a lower density.`,
    );
  context.announce("Writing the network");
  await stageNetworks(db, job.id, [{ ...draft, id: networkId, studyIds: job.studyIds }]);
  return {
    output: { networkId },
    publish: async (transaction) => {
      if (needsMeans) await saveCohortMeans(transaction, owner.id, matrices);
      await publishNetworks(transaction, owner.label, [{ ownerId: owner.id, networkId }]);
    },
  };
}

// One at a time, so that a repeated request finds the first one's network.
export const networkJob: JobKind = { name: "network", tasks: [], concurrency: 1, execute };
