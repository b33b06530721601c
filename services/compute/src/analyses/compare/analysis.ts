import type { Atlas } from "@commissure/graph-db/model";
import { sampleEdges, signatureOf } from "@commissure/science/comparability/signatures";
import { formulaColumns, type Term, termName } from "@commissure/science/edge-model/formula";
import { groupRows } from "@commissure/science/statistics/design";
import { covariateNotes } from "../../data/columns.ts";
import { poolSamples } from "../../data/samples.ts";
import { RequestError } from "../../errors.ts";
import { type Findings, layoutOf, type Model } from "../../models/findings.ts";
import { covariateVariable, type Frame, loneSiteNotes } from "../../models/frame.ts";
import { COMBAT_CITATION, COMBAT_METHODS, harmonise } from "../../models/harmonise.ts";
import { loadEdges } from "../../models/outcomes.ts";
import { listed } from "../../models/wording.ts";
import { recordTable } from "../../results/record-table.ts";
import type { AnalysisContext, AnalysisResult } from "../analysis.ts";
import { contrastModel, type NamedContrast } from "../edge-model/contrasts.ts";
import { type EdgeEffect, inferEdges } from "../edge-model/inference.ts";
import { withoutPermutations } from "../edge-model/parameters.ts";
import { edgeHeadline, edgeMethods, edgeNetworks, edgeSummary, edgeTables } from "../edge-model/report.ts";
import { tasks } from "../edge-model/tasks.ts";
import { type Check, concludeChecks, type DraftCheck } from "./check.ts";
import { type Parameters, parameters } from "./parameters.ts";
import { choosePeople } from "./people.ts";
import { processingChecks } from "./processing.ts";
import { siteCheck, siteVariable } from "./sites.ts";

/** The artifact `comparability`. */
export interface Comparability {
  comparable: boolean;
  checks: Check[];
  /** What to do instead; null where the cohorts can be compared. */
  advice: string | null;
  cohorts: string[];
}

const MOST_COHORTS = 7;
/** From this many visits, age is adjusted for as a curve. */
const VISITS_FOR_CURVE = 100;

const ADVICE =
  "Test the effect of interest within one study, with edge-model or trajectories, and use replicate to see whether it holds in the other.";

interface Outcome {
  atlas: Atlas;
  frame: Pick<Frame, "visits" | "excluded">;
  checks: DraftCheck[];
  findings: Findings<EdgeEffect>;
}

/** The result as it stands for cohorts that cannot be compared. */
function verdictResult(
  { samples }: AnalysisContext,
  { atlas, frame, checks: drafts, findings }: Outcome,
  settings: Parameters,
): AnalysisResult {
  const checks = concludeChecks(drafts);
  const failed = checks.filter(({ status }) => status === "fail");
  const comparable = failed.length === 0;
  const cohorts = samples.map(({ name }) => name);
  return {
    headline: `${listed(cohorts)} cannot be compared, so no difference is reported. ${failed.map(({ detail }) => detail).join(" ")}`,
    notes: [
      ...(comparable ? [] : [ADVICE]),
      ...checks
        .filter(({ status }) => status === "warning" || status === "adjusted")
        .map(({ check, detail }) => `${check[0].toUpperCase()}${check.slice(1)}: ${detail}`),
    ],
    methods: `The cohorts were checked for comparability in ${listed(checks.map(({ check }) => check))}.`,
    citations: [],
    summary: { comparable, failedChecks: failed.map(({ check }) => check) },
    used: frame.visits,
    excluded: frame.excluded,
    tables: [
      recordTable(
        "comparability",
        "Whether a difference between the cohorts can be told from everything else.",
        checks,
        [
          ["check", "What was looked at.", ({ check }) => check],
          [
            "status",
            "pass, adjusted, warning or fail. With any fail, no difference is reported.",
            ({ status }) => status,
          ],
          ["detail", "What was seen.", ({ detail }) => detail],
        ],
      ),
      ...edgeTables(findings, atlas, settings),
    ],
    networks: [],
    artifacts: {
      findings,
      comparability: {
        comparable,
        checks,
        advice: comparable ? null : ADVICE,
        cohorts,
      } satisfies Comparability,
    },
  };
}

/** Keeps the plain differences, which show what is wrong, and removes whatever would pass for inference. */
function withoutInference(effect: EdgeEffect): EdgeEffect {
  const blank = effect.p.map(() => Number.NaN);
  return {
    ...effect,
    p: blank,
    q: blank,
    se: blank,
    margin: blank,
    significant: new Uint8Array(blank.length),
  };
}

/** `earlier` is given by a replication, and holds the original's findings. */
async function runComparison(
  context: AnalysisContext,
  settings: Parameters,
  earlier?: Findings,
): Promise<AnalysisResult> {
  const { samples } = context;
  const { modality, robust, sameScanners } = settings;
  if (samples.length < 2 || samples.length > MOST_COHORTS)
    throw new RequestError(
      `Name from two to ${MOST_COHORTS} studies or cohorts to compare. The others are compared with the first.`,
    );
  const [atlas] = samples[0].atlases;
  if (samples.some(({ atlases }) => atlases.some(({ id }) => id !== atlas.id))) {
    const uses = samples.map(
      ({ name, atlases }) => `${name} uses ${listed(atlases.map((each) => each.name))}`,
    );
    const checks: Check[] = [
      {
        check: "atlas",
        status: "fail",
        detail: `The atlases differ: ${uses.join("; ")}. Import the studies with the same --atlas.`,
      },
    ];
    const findings = { ...layoutOf(atlas, modality, "pairs", []), scale: "", effects: [] };
    return verdictResult(context, { atlas, frame: { visits: [], excluded: [] }, checks, findings }, settings);
  }

  const {
    frame,
    sides,
    covariates,
    checks: peopleChecks,
  } = choosePeople(poolSamples(samples), samples, settings);
  const { visits } = frame;
  const commonStudies = sides
    .map(({ rows }) => new Set(rows.map((row) => visits[row].studyId)))
    .reduce((all, own) => all.intersection(own));
  const site = siteVariable(frame, commonStudies.size === 0, sameScanners);
  const terms = covariates.map(
    (column): Term => [
      { column, form: column === "age" && visits.length >= VISITS_FOR_CURVE ? "spline" : "plain" },
    ],
  );
  const adjustments = formulaColumns(terms, (column) => covariateVariable(frame, column));
  const indicators = sides.slice(1).map(({ name, rows }) => {
    const values = new Float64Array(visits.length);
    for (const row of rows) values[row] = 1;
    return { name: `${name} − ${sides[0].name}`, term: "cohort", values };
  });
  const contrastsWith = (places: typeof site | null): (NamedContrast | null)[] =>
    indicators.map((tested, at) => {
      const model = contrastModel(tested, [...adjustments, ...indicators.toSpliced(at, 1)], {
        visits,
        site: places,
        robust,
      });
      return model && { name: earlier?.effects[at]?.name ?? tested.name, per: "", model };
    });
  const contrasts = contrastsWith(site);

  const edges = await loadEdges(context, visits, atlas, modality);
  const sampledEdges = sampleEdges(edges);
  const checks: DraftCheck[] = [
    { check: "atlas", status: "pass", detail: `All use ${atlas.name}.` },
    ...processingChecks({
      frame,
      sides,
      modality,
      measurements: edges.measurements,
      signatures: sampledEdges.map(signatureOf),
      commonStudies,
    }),
    ...peopleChecks,
    siteCheck({
      sides,
      site,
      inDoubt: commonStudies.size === 0 && !sameScanners,
      sampledEdges,
      models: contrasts.map((contrast) => contrast?.model ?? null),
    }),
  ];
  const fails = (): boolean => checks.some(({ status }) => status === "fail");
  if (!fails() && contrasts.includes(null)) {
    checks.push({
      check: "model",
      status: "fail",
      detail: `Cohort does not vary apart from ${listed([...covariates, "site"])}. Choose other covariates.`,
    });
  }
  if (fails()) {
    const plain = contrastsWith(null).filter((contrast) => contrast !== null);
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

  const severalSites = groupRows(site.values).length > 1;
  const combat =
    settings.combat && severalSites
      ? () => harmonise(context, edges, visits, site, [...indicators, ...adjustments])
      : undefined;
  const findings = await inferEdges(
    context,
    { atlas, edges, contrasts: contrasts as NamedContrast[], earlier, harmonise: combat },
    settings,
  );
  const formula = ["cohort", ...terms.map(termName), ...(severalSites ? ["site"] : [])].join(" + ");
  const { methods, citations } = edgeMethods(findings, formula, settings);
  const result = verdictResult(context, { atlas, frame, checks, findings }, settings);
  return {
    ...result,
    headline: `${edgeHeadline(findings, settings)} The model was ${formula}.`,
    notes: [
      ...result.notes,
      ...covariateNotes(visits, frame.studies, covariates),
      ...loneSiteNotes(frame, severalSites ? site : null),
    ],
    methods: [result.methods, methods, ...(combat ? [COMBAT_METHODS] : [])].join(" "),
    citations: combat ? [...citations, COMBAT_CITATION] : citations,
    summary: { ...result.summary, model: formula, effects: edgeSummary(findings, settings) },
    networks: edgeNetworks(findings, atlas, settings, { term: "cohort" }),
  };
}

export const compare: Model<typeof parameters> = {
  name: "compare",
  title: "Cohort comparison",
  description:
    "Checks whether cohorts can be compared at all, and if so tests their difference on every edge, at shared ages and within sites.",
  parameters,
  tasks,
  run: runComparison,
  rerun: (context, settings, earlier) => runComparison(context, withoutPermutations(settings), earlier),
};
