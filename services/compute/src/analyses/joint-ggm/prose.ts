import type { Region } from "@commissure/graph-db/model";
import type { Method } from "@commissure/science/joint-ggm/edges/methods";
import { counted, listed } from "../../models/wording.ts";
import type { Findings } from "./estimate.ts";
import type { Report } from "./report.ts";
import type { Input, Selection } from "./selection.ts";

const LASSO_SCORE = "The penalised partial correlation; zero where there is no edge.";
const INTEGRATED_SCORE = "The ψ score integrated over the groups, a signed normal score.";

export const SCORE_MEANINGS: Record<Method, string> = {
  default: "−log₁₀ of the posterior probability that the pair is no edge, with the sign of the edge.",
  published: INTEGRATED_SCORE,
  integrated: INTEGRATED_SCORE,
  separate: "The ψ score of the group alone, a signed normal score.",
  "fused-lasso": LASSO_SCORE,
  "adjacent-fused-lasso": LASSO_SCORE,
  "group-lasso": LASSO_SCORE,
};

const ESTIMATORS: Record<Method, string> = {
  default: "an empirical-Bayes model of each pair's presence across the groups",
  published: "Bayesian integration of ψ scores and an empirical-Bayes mixture test, as published",
  integrated: "Bayesian integration of ψ scores and the Benjamini–Hochberg procedure",
  separate: "ψ-learning in each group separately",
  "fused-lasso": "the fused graphical lasso over all pairs of groups",
  "adjacent-fused-lasso": "the fused graphical lasso over adjacent groups",
  "group-lasso": "the group graphical lasso",
};

const SOURCES: Record<Input, string> = {
  regional: "one value per region and participant",
  timeseries: "each participant's time series, with the participant as the unit",
  fc: "each participant's correlation matrix, with the participant as the unit",
};

export const percent = (share: number): string => `${Number((100 * share).toPrecision(6))}%`;

function span(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) => value.toLocaleString("en"));
  return least === most ? least : `${least} to ${most}`;
}

function control({ lambda1, lambda2, fdr }: Report): string {
  return lambda1 === null
    ? `at a false discovery rate of ${percent(fdr)}`
    : `with λ₁ = ${lambda1} and λ₂ = ${lambda2}`;
}

export function edgeRule(report: Report): string {
  return `Pairs declared by ${ESTIMATORS[report.method]}, ${control(report)}.`;
}

/** Groups that are each scanned on their own differ for that reason alone. */
const CONFOUNDS = new Map([
  ["study", " Scanner and preprocessing cannot be told from study, and may explain any difference."],
  ["site", " Scanner cannot be told from site, and may explain any difference."],
]);

export function headlineOf({ groups, groupBy, patterns, fdr }: Report): string {
  const edges = span(groups.map((group) => group.edgeCount));
  const people = span(groups.map((group) => group.participantCount));
  if (groups.length === 1) return `The network of one group of ${people} people has ${edges} edges.`;
  const found = patterns.filter(({ tier, changes }) => tier === "error-controlled" && changes.length > 0);
  const total = found.reduce((count, { changes }) => count + changes.length, 0);
  const parts = found.map(({ pattern, changes }) => `${changes.length} ${pattern.replace("-", " ")}`);
  const changes = total ? counted(total, "pair differs", "pairs differ") : "No pair differs";
  return `${groups.length} groups by ${groupBy}, of ${people} people, have ${edges} edges each. ${changes} between them at a false discovery rate of ${percent(fdr)}${found.length > 1 ? ` (${parts.join(", ")})` : ""}.${CONFOUNDS.get(groupBy) ?? ""}`;
}

export function notesOf(
  report: Report,
  selection: Selection,
  regions: Region[],
  { candidates }: Findings,
): string[] {
  const { groups, method, input, covariates, droppedRegions, lambda1 } = report;
  const sizes = groups.map((group) => group.participantCount);
  const tried = candidates.map((candidate) => candidate.lambda1);
  return [
    selection.describeExclusions().trim(),
    droppedRegions.length > 0 &&
      `Regions left out because over a tenth of the people lack them, or most of a group have the same value: ${listed(droppedRegions.map((region) => regions[region].label))}.`,
    covariates.length > 0 &&
      `Adjusted for ${listed(covariates)}${input === "regional" ? ", as shifts in the regions' values and not in their correlations" : ""}.`,
    ...selection.covariateNotes,
    !report.ordered &&
      groups.length > 2 &&
      groups.every(({ label }) => Number.isInteger(Number(label))) &&
      `The values of ${report.groupBy} were read as groups without an order. If they are stages, set ordered=true.`,
    Math.max(...sizes) >= 1.5 * Math.min(...sizes) &&
      "The groups differ in size, and a larger one reveals more edges. Compare their measures at matched density.",
    input === "fc" && "The FC matrices were taken to be full Pearson correlations.",
    method === "published" &&
      "The published procedure exceeds its false discovery rate for edges, and its contrast, given here as the exploratory tier, finds thousands of changes between identical graphs. The error-controlled changes come from the calibrated test.",
    lambda1 !== null && "A lasso's edges have no error control.",
    lambda1 !== null &&
      input !== "regional" &&
      covariates.length > 0 &&
      "The lasso was fitted to each group's mean correlation matrix, so only the changes are adjusted for covariates.",
    new Set(tried).size > 1 &&
      lambda1 === Math.min(...tried) &&
      "AIC chose the smallest λ₁ of the grid, as it tends to with many regions.",
  ].filter((note): note is string => Boolean(note));
}

export function methodsOf(report: Report): string {
  const { groups, groupBy, ordered, input, covariates, refits, regionCount, droppedRegions, fdr } = report;
  const described = groups
    .map(({ label, participantCount }) => `${label}, n = ${participantCount}`)
    .join("; ");
  return [
    `Gaussian graphical models of ${regionCount - droppedRegions.length} regions were estimated for groups defined by ${groupBy} (${described}), from ${SOURCES[input]}${covariates.length ? `, adjusting for ${listed(covariates)}` : ""}.`,
    "Each participant contributed one visit.",
    input === "regional" &&
      `${["default", "integrated"].includes(report.method) ? "Each" : "For the test of changes, each"} region's values were replaced by normal scores of their ranks within each group (Liu et al., 2009).`,
    input !== "regional" &&
      "Each participant's partial correlations were conditioned on all other regions with the cohort's regression weights, allowing for any regression of the global signal, and again on each pair's strongest neighbours with the participant's own.",
    `Edges were declared by ${ESTIMATORS[report.method]}, ${control(report)}.`,
    groups.length > 1 &&
      `For each pair, Fisher-transformed partial correlations${input === "regional" ? ", conditioned on regions chosen by forward selection in all groups together," : ""} were tested for ${ordered ? "a step, a passing change or a linear trend" : "a difference of one or two groups from the rest"}, with a Bonferroni correction within the pair and weighted Benjamini–Hochberg control at ${percent(fdr)} across pairs.`,
    groups.length > 1 && "Hubs and enriched networks were found by hypergeometric tests at the same rate.",
    refits > 0 &&
      `Network measures describe the edges that were also found in all ${refits} refits that each left out a tenth of the participants.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function citationsOf({ lambda1, input }: Report): string[] {
  return [
    "Zhang A, Cai B, Hu W, Jia B, Liang F, Wilson TW, Stephen JM, Calhoun VD, Wang Y-P (2020). Joint Bayesian-incorporating estimation of multiple Gaussian graphical models to study brain connectivity development in adolescence. IEEE Transactions on Medical Imaging. doi:10.1109/TMI.2019.2926667.",
    "Genovese CR, Roeder K, Wasserman L (2006). False discovery control with p-value weighting. Biometrika 93, 509–524.",
    ...(input === "regional"
      ? [
          "Liu H, Lafferty J, Wasserman L (2009). The nonparanormal: semiparametric estimation of high dimensional undirected graphs. Journal of Machine Learning Research 10, 2295–2328.",
        ]
      : []),
    ...(lambda1 === null
      ? []
      : [
          "Danaher P, Wang P, Witten DM (2014). The joint graphical lasso for inverse covariance estimation across multiple classes. Journal of the Royal Statistical Society B 76, 373–397.",
        ]),
  ];
}
