import { termColumns } from "@commissure/science/statistics/design";
import { splineColumns, splineKnots } from "@commissure/science/statistics/spline";
import { namedColumns } from "@commissure/science/trajectories/sample";
import { poolSamples } from "../../data/samples.ts";
import { RequestError } from "../../errors.ts";
import { measureTask } from "../../measures/measure-visit.ts";
import { MEASURE_CITATION } from "../../measures/wording.ts";
import { effectNetwork, studyAttribute } from "../../models/effect-network.ts";
import {
  FDR_CITATION,
  type Findings,
  type Model,
  significantOutcomes,
  strongestOutcomes,
} from "../../models/findings.ts";
import { withMeasurements } from "../../models/frame.ts";
import { COMBAT_CITATION, COMBAT_METHODS, harmonise, harmoniseTask } from "../../models/harmonise.ts";
import { outcomeNamer } from "../../models/layout.ts";
import { ranges } from "../../models/outcomes.ts";
import type { AnalysisContext, AnalysisResult } from "../analysis.ts";
import { designCurves } from "./design.ts";
import { curveTask, type Fitting, type OutcomeFit } from "./fit.ts";
import { follow, kindsNeeded } from "./outcomes.ts";
import { type Parameters, parameters } from "./parameters.ts";
import { curveHeadline, curveMethods, splitNotes } from "./report.ts";
import { type AgeMap, ageMap, type CurvesResult } from "./result.ts";
import { curveTables, effectTables, sampleTables } from "./tables.ts";

/** When every edge is tested, this many get a curve. */
const STRONGEST_EDGES = 20;
const MOST_CHUNKS = 16;
const FEWEST_VALUES_PER_CHUNK = 10_000;

async function fitAll(
  context: AnalysisContext,
  fitting: Fitting,
  outcomes: number[],
  share: number,
): Promise<OutcomeFit[]> {
  const size = Math.ceil(
    Math.max(outcomes.length / MOST_CHUNKS, FEWEST_VALUES_PER_CHUNK / fitting.sample.age.length),
  );
  const chunks = ranges(outcomes.length, size).map(({ first, end }) => outcomes.slice(first, end));
  return (await context.map(curveTask, fitting, chunks, { label: "Fitting curves", share })).flat();
}

/** `earlier` is given by a replication, which needs the effects and no curves. */
async function runTrajectories(
  context: AnalysisContext,
  settings: Parameters,
  earlier?: Findings,
): Promise<AnalysisResult> {
  const { atlas, ...pooled } = poolSamples(context.samples);
  const design = designCurves(
    withMeasurements(pooled, kindsNeeded(settings)),
    context.samples,
    settings,
    earlier !== undefined,
  );
  const { frame, sample, site, split, groups } = design;
  const followed = await follow(context, frame.visits, atlas, settings);
  const { layout, outcomes, title, unit, scale } = followed;
  sample.covariates.push(...followed.covariates);
  const combat = site !== null && settings.sites === "combat";
  if (combat) {
    const others = [...sample.covariates, ...(split ? [split] : [])].flatMap((variable) =>
      termColumns([variable]),
    );
    await harmonise(context, outcomes, frame.visits, site, [
      ...namedColumns("age", splineColumns(splineKnots(sample.age, sample.df), sample.age)),
      ...others,
    ]);
  }

  const everyEdge = layout.map === "pairs";
  const everyOutcome = Array.from({ length: outcomes.width }, (_, outcome) => outcome);
  const fitting = { outcomes, sample, split, groups, drawCurves: !everyEdge && !earlier };
  const fits = await fitAll(context, fitting, everyOutcome, everyEdge ? 0.85 : 0.3);
  if (fits.every(({ effect }) => !effect))
    throw new RequestError(`No curve could be fitted: ${title} is constant, or missing for most visits.`);
  const map = ageMap(layout, fits, unit, settings.alpha);
  const shown = everyEdge ? strongestOutcomes(map).slice(0, earlier ? 0 : STRONGEST_EDGES) : everyOutcome;
  const drawn = everyEdge ? await fitAll(context, { ...fitting, drawCurves: true }, shown, 0.05) : fits;
  const nameOf = outcomeNamer(layout, atlas);
  const curves = drawn.map(({ curves: own, sources }, at) => ({
    outcome: shown[at],
    name: nameOf(shown[at]),
    curves: own,
    sources,
  }));

  const network = {
    rule: `${everyEdge ? "Edges" : "Regions"} whose ${title} changes with age, in any shape, at a false discovery rate of ${settings.alpha}.`,
    attributes: { measure: settings.measure, ...(everyEdge && studyAttribute(frame.visits)) },
    more: { partialR2: map.partialR2 },
  };
  return {
    headline: curveHeadline(followed, map, design, settings.alpha),
    notes: [...design.notes, ...followed.notes, ...splitNotes(design, layout, fits)],
    methods: `${curveMethods(followed, design)}${combat ? ` ${COMBAT_METHODS}` : ""}`,
    citations: [
      ...(followed.methods.length > 1 ? [MEASURE_CITATION] : []),
      FDR_CITATION,
      "Sun J, Loader CR (1994). Simultaneous confidence bands for linear regression and smoothing. Annals of Statistics 22:1328-1345.",
      ...(combat ? [COMBAT_CITATION] : []),
    ],
    summary: {
      df: sample.df,
      covariates: sample.covariates.map(({ name }) => name),
      outcomes: outcomes.width,
      significant: significantOutcomes(map).length,
    },
    used: frame.visits,
    excluded: frame.excluded,
    tables: [
      ...effectTables(layout, atlas, map, split !== null),
      ...curveTables(curves),
      ...sampleTables(
        design,
        curves,
        drawn.map(({ points }) => points),
      ),
    ],
    networks: layout.map ? [effectNetwork(layout, atlas, map, network)] : [],
    artifacts: {
      findings: { ...layout, scale, effects: [map] } satisfies Findings<AgeMap>,
      curves: { title, unit, splitBy: split?.name ?? null, outcomes: curves } satisfies CurvesResult,
    },
  };
}

export const trajectories: Model<typeof parameters> = {
  name: "trajectories",
  title: "Age curves",
  description:
    "Smooth age curves with bands and rates of change, for any measure, region, network block or edge.",
  parameters,
  tasks: [curveTask, measureTask, harmoniseTask],
  run: runTrajectories,
  rerun: runTrajectories,
};
