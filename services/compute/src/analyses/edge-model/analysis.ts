import { poolSamples } from "../../data/samples.ts";
import { studyAttribute } from "../../models/effect-network.ts";
import type { Findings, Model } from "../../models/findings.ts";
import { withMeasurements } from "../../models/frame.ts";
import { harmonise } from "../../models/harmonise.ts";
import { loadEdges, requireOneWeightKind } from "../../models/outcomes.ts";
import type { AnalysisContext, AnalysisResult } from "../analysis.ts";
import { designEdgeModel } from "./design.ts";
import { inferEdges } from "./inference.ts";
import { type Parameters, parameters, withoutPermutations } from "./parameters.ts";
import { edgeReport } from "./report.ts";
import { edgeTables } from "./tables.ts";
import { tasks } from "./tasks.ts";

/** `earlier` is given by a replication, and holds the original's findings. */
async function runEdgeModel(
  context: AnalysisContext,
  settings: Parameters,
  earlier?: Findings,
): Promise<AnalysisResult> {
  const { atlas, ...pooled } = poolSamples(context.samples);
  const available = withMeasurements(pooled, [settings.modality]);
  const { frame, formula, columns, site, contrasts, notes } = designEdgeModel(
    available,
    settings,
    earlier !== undefined,
  );
  const edges = await loadEdges(context, frame.visits, atlas, settings.modality);
  requireOneWeightKind(edges.measurements);
  const combat =
    site && settings.sites === "combat"
      ? () => harmonise(context, edges, frame.visits, site, columns)
      : undefined;
  const findings = await inferEdges(
    context,
    { atlas, edges, contrasts, earlier, harmonise: combat },
    settings,
  );
  const attributes = studyAttribute(frame.visits);
  return {
    ...edgeReport(findings, { atlas, formula, combat: combat !== undefined, attributes }, settings),
    notes,
    used: frame.visits,
    excluded: frame.excluded,
    tables: edgeTables(findings, atlas, settings),
    artifacts: { findings },
  };
}

export const edgeModel: Model<typeof parameters> = {
  name: "edge-model",
  title: "Edge model",
  description:
    "Fits a linear model to every edge, with FDR, max-statistic permutation and the network-based statistic.",
  parameters,
  tasks,
  run: runEdgeModel,
  rerun: (context, settings, earlier) => runEdgeModel(context, withoutPermutations(settings), earlier),
};
