import { poolSamples } from "../../data/samples.ts";
import type { Analysis, AnalysisContext, AnalysisResult } from "../analysis.ts";
import { edgeTable } from "./edge-table.ts";
import { estimate } from "./estimate.ts";
import { loadData } from "./load.ts";
import { changeNetworks, groupNetworks } from "./networks.ts";
import { type Parameters, parameters } from "./parameters.ts";
import { citationsOf, headlineOf, methodsOf, notesOf, SCORE_MEANINGS } from "./prose.ts";
import { PAIRS_ARTIFACT, REPORT_ARTIFACT, type Report } from "./report.ts";
import { chooseInput, Selection } from "./selection.ts";
import { createFrame, pairsOnAtlas, summarise } from "./summarise.ts";
import { summaryTables } from "./tables.ts";
import { TASKS } from "./tasks.ts";

async function run(context: AnalysisContext, given: Parameters): Promise<AnalysisResult> {
  const { studies, atlas, visits } = poolSamples(context.samples);
  const { regions } = atlas;
  const input = chooseInput(visits, given.input);
  const selection = new Selection(visits, studies, regions.length, input, given);
  const { column: groupBy, ordered } = selection.grouping;
  const data = await loadData(context, atlas, selection, input, given);
  const roster = selection.roster(regions.map(({ label }) => label));
  const findings = await estimate(context, data, roster, ordered, given);

  const frame = createFrame(atlas, selection.regions);
  const report: Report = {
    atlasId: atlas.id,
    regionCount: regions.length,
    method: given.method,
    input,
    groupBy,
    ordered,
    covariates: selection.covariates.map(({ name }) => name),
    fdr: given.fdr,
    refits: given.refits,
    lambda1: findings.lambdas?.lambda1 ?? null,
    lambda2: findings.lambdas?.lambda2 ?? null,
    scoreMeaning: SCORE_MEANINGS[given.method],
    droppedRegions: [...new Set(regions.keys()).difference(new Set(selection.regions))],
    ...(await summarise(context, findings, frame, selection, given)),
  };
  const pairs = pairsOnAtlas(findings, frame);
  return {
    headline: headlineOf(report),
    notes: notesOf(report, selection, regions, findings),
    methods: methodsOf(report),
    citations: citationsOf(report),
    summary: {
      input,
      covariates: report.covariates,
      groups: report.groups.map(({ label, participantCount, edgeCount }) => ({
        label,
        participantCount,
        edgeCount,
      })),
      regions: selection.regions.length,
      droppedRegions: report.droppedRegions.map((region) => regions[region].label),
      commonEdges: report.common.edges.length,
      changes: findings.controlled.length,
      exploratoryChanges: findings.exploratory.length,
      ...findings.lambdas,
    },
    used: selection.members.map(({ visit }) => visit),
    excluded: selection.excluded,
    tables: [
      edgeTable(pairs, regions, report),
      ...summaryTables(report, regions, selection.members, findings.candidates),
    ],
    networks: [...groupNetworks(findings, frame, report), ...changeNetworks(report)],
    artifacts: { [REPORT_ARTIFACT]: report, [PAIRS_ARTIFACT]: pairs },
  };
}

export const jointGgm: Analysis<typeof parameters> = {
  name: "joint-ggm",
  title: "Joint graphical model",
  description:
    "Estimates a network of partial correlations for each age group, or any other groups, and finds the edges that change.",
  parameters,
  tasks: TASKS,
  run,
};
