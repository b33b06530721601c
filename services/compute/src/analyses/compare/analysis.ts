import { sampleEdges, signatureOf } from "@commissure/science/comparability/signatures";
import { covariateNotes } from "../../data/columns.ts";
import { poolSamples } from "../../data/samples.ts";
import { RequestError } from "../../errors.ts";
import type { Findings, Model } from "../../models/findings.ts";
import { loneSiteNotes } from "../../models/frame.ts";
import { harmonise } from "../../models/harmonise.ts";
import { layoutOf } from "../../models/layout.ts";
import { loadEdges } from "../../models/outcomes.ts";
import { listed } from "../../models/wording.ts";
import type { AnalysisContext, AnalysisResult, Sample } from "../analysis.ts";
import type { NamedContrast } from "../edge-model/contrasts.ts";
import { inferEdges } from "../edge-model/inference.ts";
import { withoutPermutations } from "../edge-model/parameters.ts";
import { edgeReport } from "../edge-model/report.ts";
import { tasks } from "../edge-model/tasks.ts";
import type { Check, DraftCheck } from "./check.ts";
import { designComparison } from "./design.ts";
import { type Parameters, parameters } from "./parameters.ts";
import { choosePeople } from "./people.ts";
import { processingChecks } from "./processing.ts";
import { siteCheck } from "./sites.ts";
import { verdictResult, withoutInference } from "./verdict.ts";

const MOST_COHORTS = 7;

function atlasCheck(samples: Sample[]): Check {
  const [atlas] = samples[0].atlases;
  if (samples.every(({ atlases }) => atlases.every(({ id }) => id === atlas.id)))
    return { check: "atlas", status: "pass", detail: `All use ${atlas.name}.` };
  const uses = samples.map(({ name, atlases }) => `${name} uses ${listed(atlases.map((each) => each.name))}`);
  const detail = `The atlases differ: ${uses.join("; ")}. Import the studies with the same --atlas.`;
  return { check: "atlas", status: "fail", detail };
}

/** `earlier` is given by a replication, and holds the original's findings. */
async function runComparison(
  context: AnalysisContext,
  settings: Parameters,
  earlier?: Findings,
): Promise<AnalysisResult> {
  const { samples } = context;
  const { modality, sameScanners } = settings;
  if (samples.length < 2 || samples.length > MOST_COHORTS)
    throw new RequestError(
      `Name from two to ${MOST_COHORTS} studies or cohorts to compare. The others are compared with the first.`,
    );
  const [atlas] = samples[0].atlases;
  const checks: DraftCheck[] = [atlasCheck(samples)];
  const fails = (): boolean => checks.some(({ status }) => status === "fail");
  if (fails()) {
    const findings = { ...layoutOf(atlas, modality, "pairs", []), scale: "", effects: [] };
    return verdictResult(context, { atlas, frame: { visits: [], excluded: [] }, checks, findings }, settings);
  }

  const people = choosePeople(poolSamples(samples), samples, settings);
  const { frame, sides, covariates } = people;
  const { visits } = frame;
  const design = designComparison(people, settings, earlier);
  const { commonStudies, site, severalSites, formula } = design;
  const contrasts = design.contrasts(site);
  const edges = await loadEdges(context, visits, atlas, modality);
  const sampledEdges = sampleEdges(edges);
  checks.push(
    ...processingChecks({
      frame,
      sides,
      modality,
      measurements: edges.measurements,
      signatures: sampledEdges.map(signatureOf),
      commonStudies,
    }),
    ...people.checks,
    siteCheck({
      sides,
      site,
      inDoubt: commonStudies.size === 0 && !sameScanners,
      sampledEdges,
      models: contrasts.map((contrast) => contrast?.model ?? null),
    }),
  );
  if (!fails() && contrasts.includes(null)) {
    checks.push({
      check: "model",
      status: "fail",
      detail: `Cohort does not vary apart from ${listed([...covariates, "site"])}. Choose other covariates.`,
    });
  }
  if (fails()) {
    const plain = design.contrasts(null).filter((contrast) => contrast !== null);
    const described = await inferEdges(
      context,
      { atlas, edges, contrasts: plain },
      withoutPermutations(settings),
    );
    return verdictResult(
      context,
      { atlas, frame, checks, findings: { ...described, effects: described.effects.map(withoutInference) } },
      settings,
    );
  }

  const combat =
    settings.combat && severalSites
      ? () => harmonise(context, edges, visits, site, design.columns)
      : undefined;
  const findings = await inferEdges(
    context,
    { atlas, edges, contrasts: contrasts as NamedContrast[], earlier, harmonise: combat },
    settings,
  );
  const attributes = { term: "cohort" };
  const report = edgeReport(findings, { atlas, formula, combat: combat !== undefined, attributes }, settings);
  const result = verdictResult(context, { atlas, frame, checks, findings }, settings);
  return {
    ...result,
    ...report,
    notes: [
      ...result.notes,
      ...covariateNotes(visits, frame.studies, covariates),
      ...loneSiteNotes(frame, severalSites ? site : null),
    ],
    methods: `${result.methods} ${report.methods}`,
    summary: { ...result.summary, ...report.summary },
  };
}

export const compare: Model<typeof parameters> = {
  name: "compare",
  title: "Cohort comparison",
  description:
    "Checks whether cohorts can be compared at all, and if so tests their difference on every edge, at shared ages and within sites.",
  parameters,
  tasks,
  contrastsSamples: true,
  run: runComparison,
  rerun: (context, settings, earlier) => runComparison(context, withoutPermutations(settings), earlier),
};
