import type { Layer, Measurement } from "@commissure/graph-db/model";
import type { Signature } from "@commissure/science/comparability/signatures";
import { finiteValues, median } from "@commissure/science/statistics/descriptive";
import type { Frame } from "../../models/frame.ts";
import { weightKinds } from "../../models/outcomes.ts";
import { listed } from "../../models/wording.ts";
import { type Check, inEach, type Side, spanOf } from "./check.ts";

export interface Scans {
  frame: Frame;
  sides: Side[];
  modality: Layer;
  measurements: Measurement[];
  signatures: Signature[];
  /** The studies that every cohort draws on. With any, the model separates cohort from study. */
  commonStudies: Set<string>;
}

/** Global signal regression forces a scan's mean correlation below the first; without it, it lies above the second. */
const MEAN_WITHOUT_GLOBAL_SIGNAL = 0.06;
const MEAN_WITH_GLOBAL_SIGNAL = 0.12;
/** Differences over the whole matrix that biology rarely makes and pipelines often do. */
const LEVEL_GAP = 0.1;
const RATIO = 1.4;

const ratioOf = (values: number[]): number => Math.max(...values) / Math.min(...values);

/** Given mean FC in each sample: the positions of those without the global signal, if others still have it. */
export function withoutGlobalSignal(levels: number[]): number[] {
  if (!levels.some((level) => level > MEAN_WITH_GLOBAL_SIGNAL)) return [];
  return [...levels.keys()].filter((at) => Math.abs(levels[at]) < MEAN_WITHOUT_GLOBAL_SIGNAL);
}

function measureCheck({ sides, modality, measurements }: Scans): Check {
  const check = "measure";
  if (modality === "fc")
    return { check, status: "pass", detail: "All are correlations, compared as Fisher z." };
  if (weightKinds(measurements).length < 2)
    return { check, status: "pass", detail: `All SC weights are of the kind ${weightKinds(measurements)}.` };
  const seen = inEach(sides, ({ rows }) => weightKinds(rows.map((row) => measurements[row])).join(" or "));
  return { check, status: "fail", detail: `The SC weights are of different kinds: ${seen}.` };
}

function declaredCheck({ frame: { studies }, commonStudies }: Scans): Check {
  const check = "declared preprocessing";
  if (studies.length === 1) return { check, status: "pass", detail: "The cohorts come from one study." };
  const keys = [...new Set(studies.flatMap(({ preprocessing }) => Object.keys(preprocessing)))];
  const declaring = (key: string): typeof studies =>
    studies.filter(({ preprocessing }) => Object.hasOwn(preprocessing, key));
  const inWords = (key: string): string =>
    key.replaceAll(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).trim();
  const differences = keys
    .filter(
      (key) => new Set(declaring(key).map(({ preprocessing }) => preprocessing[key].toLowerCase())).size > 1,
    )
    .map(
      (key) =>
        `${inWords(key)} is ${listed(declaring(key).map(({ name, preprocessing }) => `${preprocessing[key]} in ${name}`))}`,
    );
  if (differences.length > 0) {
    return {
      check,
      status: commonStudies.size > 0 ? "adjusted" : "fail",
      detail: `The studies were preprocessed differently: ${differences.join("; ")}.`,
    };
  }
  if (keys.length > 0 && keys.every((key) => declaring(key).length === studies.length)) {
    return { check, status: "pass", detail: `The studies agree on ${listed(keys.map(inWords))}.` };
  }
  return {
    check,
    status: "warning",
    detail: "Not every study declares its preprocessing, so only the data can show a difference.",
  };
}

function observedCheck({ frame, sides, modality, signatures, commonStudies }: Scans): Check {
  const check = "preprocessing seen in the data";
  const comparable = (row: number): boolean =>
    commonStudies.size === 0 || commonStudies.has(frame.visits[row].studyId);
  const typical = (name: keyof Signature): number[] =>
    sides.map(({ rows }) =>
      median(finiteValues(rows.filter(comparable).map((row) => signatures[row][name]))),
    );
  const [level, spread, density] = [typical("level"), typical("spread"), typical("density")];
  const show = (values: number[]): string =>
    inEach(sides, (_, at) => (Math.round(100 * values[at]) / 100).toFixed(2));
  const mean = modality === "fc" ? `mean FC (Fisher z) is ${show(level)}` : `mean log SC is ${show(level)}`;
  const centred = withoutGlobalSignal(level).map((at) => sides[at].name);
  if (modality === "fc" && centred.length > 0) {
    return {
      check,
      status: "fail",
      detail: `The global signal seems to have been removed in ${listed(centred)} only: ${mean}. That changes every edge.`,
    };
  }
  const gaps = [
    (modality === "fc" ? spanOf(level) > LEVEL_GAP : ratioOf(level) > RATIO) && mean,
    ratioOf(spread) > RATIO && `the spread of the weights is ${show(spread)}`,
    ratioOf(density) > RATIO && `the share of pairs with a weight is ${show(density)}`,
  ].filter((gap) => gap !== false);
  if (gaps.length === 0) return { check, status: "pass", detail: `The matrices look alike: ${mean}.` };
  // Within a study the pipeline is the same, so such a gap may be what the cohorts are about.
  const [status, cause] =
    commonStudies.size > 0
      ? (["warning", "Every edge will reflect this."] as const)
      : (["fail", "Between studies, that points to preprocessing."] as const);
  return { check, status, detail: `The matrices differ as a whole: ${gaps.join("; ")}. ${cause}` };
}

function lengthChecks({ sides, measurements }: Scans): Check[] {
  const frames = sides.map(({ rows }) => median(rows.flatMap((row) => measurements[row].frames ?? [])));
  if (frames.some(Number.isNaN)) return [];
  const differ = ratioOf(frames) > RATIO;
  const detail = `A typical scan has ${inEach(sides, (_, at) => `${Math.round(frames[at])} frames`)}.${differ ? " Shorter scans give noisier edges." : ""}`;
  return [{ check: "scan length", status: differ ? "warning" : "pass", detail }];
}

export function processingChecks(scans: Scans): Check[] {
  return [measureCheck(scans), declaredCheck(scans), observedCheck(scans), ...lengthChecks(scans)];
}
