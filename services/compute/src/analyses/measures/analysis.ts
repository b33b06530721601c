import { measurementsOfVisits } from "@commissure/graph-db/measurements";
import type { Atlas, NetworkDraft } from "@commissure/graph-db/model";
import { poolSamples } from "../../data/samples.ts";
import { type Family, measuresOf } from "../../measures/catalogue.ts";
import { visitMeasures } from "../../measures/kept.ts";
import { measureTask } from "../../measures/measure-visit.ts";
import { type MeasureSettings, measureParameters, risingDensities } from "../../measures/settings.ts";
import { MEASURE_CITATION, sparsenessNotes, sweepMethods } from "../../measures/wording.ts";
import { withMeasurements } from "../../models/frame.ts";
import { blockNames, blocksOf, requireOneWeightKind } from "../../models/outcomes.ts";
import { counted, rounded } from "../../models/wording.ts";
import type { Analysis, AnalysisContext, AnalysisResult } from "../analysis.ts";
import { MAP_ARTIFACT } from "../joint-gcn/report.ts";
import { collect, type MeasuresResult, summarise } from "./summary.ts";
import { mapTable, wholeBrainTables } from "./tables.ts";

function couplingNetwork(means: Float64Array, atlas: Atlas): NetworkDraft {
  const regions = [...means.keys()].filter((region) => !Number.isNaN(means[region]));
  return {
    name: "Mean coupling",
    kind: "mean-coupling",
    rule: "Every region with at least three tracts in some visit.",
    weightMeaning: "Spearman's correlation of the region's SC with its FC, averaged over the visits.",
    atlasId: atlas.id,
    edges: [
      { type: "COUPLING", source: regions, target: regions, weight: regions.map((region) => means[region]) },
    ],
  };
}

async function run(context: AnalysisContext, settings: MeasureSettings): Promise<AnalysisResult> {
  const { modality, nulls } = settings;
  const { atlas, ...pooled } = poolSamples(context.samples);
  const frame = withMeasurements(pooled, [modality]);
  const { visits } = frame;
  if (modality === "sc")
    requireOneWeightKind(
      await measurementsOfVisits(
        context.db,
        visits.map(({ id }) => id),
      ),
    );
  const densities = risingDensities(settings);
  const families: Family[] = [
    "connectivity",
    "paths",
    "neighbourhood",
    "modules",
    ...(nulls > 0 ? ["nulls" as const] : []),
  ];
  const measures = await visitMeasures(context, { visits, atlas }, families, settings, 0.9);
  const measured = families
    .flatMap(measuresOf)
    .map((name) => collect(measures, name, visits.length, densities));

  const paired = visits.filter(({ kinds }) => kinds.includes("sc") && kinds.includes("fc"));
  const pairedMeasures = await visitMeasures(
    context,
    { visits: paired, atlas },
    ["coupling"],
    settings,
    0.05,
  );
  const coupling = paired.length > 0 ? [collect(pairedMeasures, "coupling", paired.length, densities)] : [];

  const summaries = [...measured, ...coupling].map((each) => summarise(each, densities));
  const means = Object.fromEntries(
    summaries
      .filter(({ name }) => name !== "block")
      .map(({ name, mean }) => [name, Number.isNaN(mean) ? null : mean]),
  );
  const figures = ["clustering", "global-efficiency", "modularity"].map(
    (name) => `${name.replace("-", " ")} ${rounded(means[name] ?? 0)}`,
  );
  const meanCoupling = summaries.find(({ name }) => name === "coupling")?.map ?? null;
  const blocks = blockNames(blocksOf(atlas));
  const rewired =
    nulls > 0
      ? ` They were normalised by the mean of ${counted(nulls, "rewired graph")} with the same degrees and weights (Maslov and Sneppen, 2002).`
      : "";
  return {
    headline: `Measured the ${modality.toUpperCase()} of ${counted(visits.length, "visit")}. On average: ${figures.join(", ")}.`,
    notes: [
      ...sparsenessNotes(measures, visits.length, settings),
      ...(blocks.length === 0
        ? [
            "The atlas names no networks, so there are no within- and between-network measures, and participation uses each visit's own modules.",
          ]
        : []),
    ],
    methods: `${sweepMethods(settings)}${rewired}`,
    citations: [
      MEASURE_CITATION,
      ...(nulls > 0
        ? [
            "Maslov S, Sneppen K (2002). Specificity and stability in topology of protein networks. Science 296:910-913.",
          ]
        : []),
    ],
    summary: { means, measuredNow: measures.computed, withCoupling: paired.length },
    used: visits,
    excluded: frame.excluded,
    tables: [
      ...wholeBrainTables(measured, frame, densities),
      ...measured.flatMap((each) => mapTable(each, frame, atlas)),
      ...coupling.flatMap((each) => mapTable(each, { ...frame, visits: paired }, atlas)),
    ],
    networks: meanCoupling ? [couplingNetwork(meanCoupling, atlas)] : [],
    artifacts: {
      measures: { atlasId: atlas.id, modality, blocks, measures: summaries } satisfies MeasuresResult,
      [MAP_ARTIFACT]: meanCoupling,
    },
  };
}

export const measures: Analysis<typeof measureParameters> = {
  name: "measures",
  title: "Network measures",
  description:
    "Strength, clustering, paths, modules, segregation and SC-FC coupling for every visit, computed once and kept.",
  parameters: measureParameters,
  tasks: [measureTask],
  run,
};
