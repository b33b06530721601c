import { measurementsOfVisits } from "@commissure/graph-db/measurements";
import type { Atlas, MeasurementKind, Visit } from "@commissure/graph-db/model";
import { pairIndex } from "@commissure/science/connectome/triangle";
import type { Outcomes } from "@commissure/science/edge-model/fit";
import { blankRareEdges, observedMean, rowsOf } from "@commissure/science/edge-model/outcomes";
import { concatenate } from "@commissure/science/statistics/descriptive";
import type { Variable } from "@commissure/science/statistics/design";
import { loadStack } from "../../data/matrices.ts";
import { RequestError } from "../../errors.ts";
import type { JobContext } from "../../jobs/context.ts";
import { type Family, isSwept, MEASURES, type MeasureName } from "../../measures/catalogue.ts";
import { visitMeasures } from "../../measures/kept.ts";
import { sparsenessNotes, sweepMethods } from "../../measures/wording.ts";
import { type Layout, layoutOf } from "../../models/layout.ts";
import {
  blockNames,
  blocksOf,
  EDGE_UNITS,
  joinedName,
  loadEdges,
  requireOneWeightKind,
  stackRows,
  WHOLE_BRAIN,
  weightKinds,
} from "../../models/outcomes.ts";
import type { Parameters } from "./parameters.ts";

/** What is followed over age, with a column for each outcome of the layout. */
export interface Followed {
  layout: Layout;
  outcomes: Outcomes;
  /** Such as "FC strength". */
  title: string;
  unit: string;
  /** Covariates that come with the measure. */
  covariates: Variable[];
  methods: string[];
  notes: string[];
}

const EDGE_PRESENCE = 0.5;

export function kindsNeeded({ measure, modality }: Parameters): MeasurementKind[] {
  if (measure === "coupling") return ["sc", "fc"];
  return [measure === "regional" ? measure : modality];
}

/** Labels may hold colons themselves, so every colon is tried as the divider. */
function findPair({ name, regions }: Atlas, text: string): [number, number] {
  const find = (label: string): number =>
    regions.findIndex((region) => region.label.toLowerCase() === label.trim().toLowerCase());
  const pairs = [...text.matchAll(/[:–]/g)].map(({ index }): [number, number] => [
    find(text.slice(0, index)),
    find(text.slice(index + 1)),
  ]);
  const pair = pairs.find(([a, b]) => a >= 0 && b >= 0 && a !== b);
  if (pair) return pair;
  throw new RequestError(
    `"${text}" is not a pair of regions of the atlas ${name}. Write it like ${regions[0].label}:${regions[1].label}.`,
  );
}

function withWholeBrain(rows: ArrayLike<number>[]): Outcomes {
  return stackRows(rows.map((row) => concatenate([row, [observedMean(row)]])));
}

async function followEdges(
  context: JobContext,
  visits: Visit[],
  atlas: Atlas,
  { modality, edges: named }: Parameters,
): Promise<Followed> {
  const pairs = named.map((text) => findPair(atlas, text));
  const { values, width } = await loadEdges(context, visits, atlas, modality);
  const common = {
    title: `${modality.toUpperCase()} edges`,
    unit: EDGE_UNITS[modality],
    covariates: [],
    methods: [],
    notes: [],
  };
  if (pairs.length === 0) {
    if (modality === "sc") blankRareEdges({ values, width }, EDGE_PRESENCE);
    return { ...common, layout: layoutOf(atlas, modality, "pairs", []), outcomes: { values, width } };
  }
  const chosen = new Map(
    pairs.map(([a, b]) => [
      pairIndex(atlas.regions.length, a, b),
      joinedName(atlas.regions[a].label, atlas.regions[b].label),
    ]),
  );
  const outcomes = stackRows(
    rowsOf({ values, width }).map((row) => [...chosen.keys()].map((pair) => row[pair])),
  );
  return { ...common, layout: layoutOf(atlas, modality, null, [...chosen.values()]), outcomes };
}

async function followMeasure(
  context: JobContext,
  visits: Visit[],
  atlas: Atlas,
  name: MeasureName,
  settings: Parameters,
): Promise<Followed> {
  const { modality, nulls, adjustForMean } = settings;
  const { family, shape } = MEASURES[name];
  const blocks = blockNames(blocksOf(atlas));
  if (family === "nulls" && nulls === 0)
    throw new RequestError(`"${name}" needs random graphs. Set nulls to 1 or more.`);
  if (["block", "within", "between", "segregation"].includes(name) && blocks.length === 0) {
    throw new RequestError(
      `"${name}" needs networks, and the atlas ${atlas.name} names none. Import it with a network column.`,
    );
  }
  const swept = isSwept(family);
  const families = [...new Set<Family>(swept ? [family, "connectivity", "paths"] : [family])];
  const measures = await visitMeasures(context, { visits, atlas }, families, settings, 0.6);
  const rows = visits.map((_, visit) => measures.area(name, visit));
  const perVisit = (measure: MeasureName): number[] =>
    visits.map((_, visit) => measures.area(measure, visit)[0] || 0);
  const weightUnit = modality === "fc" ? "Fisher z" : "SC weight";
  return {
    layout: layoutOf(
      atlas,
      modality,
      shape === "regions" ? "regions" : null,
      shape === "blocks" ? blocks : [WHOLE_BRAIN],
    ),
    outcomes: shape === "regions" ? withWholeBrain(rows) : stackRows(rows),
    title: name === "coupling" ? "SC-FC coupling" : `${modality.toUpperCase()} ${name}`,
    unit: family === "connectivity" && name !== "segregation" ? weightUnit : name,
    covariates:
      swept && modality === "fc" && adjustForMean ? [{ name: "mean FC", values: perVisit("mean") }] : [],
    methods: [
      `The outcome was ${name}: ${MEASURES[name].description}`,
      ...(swept ? [sweepMethods(settings)] : []),
    ],
    notes: swept ? sparsenessNotes(measures, visits.length, settings) : [],
  };
}

async function followRegional(context: JobContext, visits: Visit[], atlas: Atlas): Promise<Followed> {
  const { values, rowLength } = await loadStack(context, visits, atlas, "regional");
  return {
    layout: layoutOf(atlas, "fc", "regions", [WHOLE_BRAIN]),
    outcomes: withWholeBrain(rowsOf({ values, width: rowLength })),
    title: "the regional values",
    unit: "the imported unit",
    covariates: [],
    methods: [],
    notes: [],
  };
}

export async function follow(
  context: JobContext,
  visits: Visit[],
  atlas: Atlas,
  settings: Parameters,
): Promise<Followed & { scale: string }> {
  const { measure, modality, edges } = settings;
  if (edges.length > 0 && measure !== "edge") throw new RequestError("The setting edges needs measure=edge.");
  const weighed = modality === "sc" && measure !== "coupling" && measure !== "regional";
  const measurements = weighed
    ? await measurementsOfVisits(
        context.db,
        visits.map(({ id }) => id),
      )
    : [];
  requireOneWeightKind(measurements);
  const scale = weightKinds(measurements).join();
  if (measure === "edge") return { ...(await followEdges(context, visits, atlas, settings)), scale };
  if (measure === "regional") return { ...(await followRegional(context, visits, atlas)), scale };
  return { ...(await followMeasure(context, visits, atlas, measure, settings)), scale };
}
