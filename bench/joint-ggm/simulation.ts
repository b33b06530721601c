// The paper's simulation table and ROC curves, with every method.
// node bench/joint-ggm/simulation.ts [--datasets 10] [--methods default,published] [--seed 1] [--out DIR]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import {
  type EdgeEstimate,
  type Evidence,
  estimateEdges,
  METHODS,
  type Method,
  PENALTY_OF,
} from "@commissure/science/joint-ggm/edges/methods";
import { lassoGrid, lassoPath, lowestAic, scorePath } from "@commissure/science/joint-ggm/lasso/selection";
import { edgeAccuracy } from "@commissure/science/joint-ggm/simulation/accuracy";
import { createRandom } from "@commissure/science/random/random";
import { printTable } from "../src/timing.ts";
import { evidenceOf, means, nameOf, REGIONS, SETTINGS, settingsOf, simulate } from "./cases.ts";
import { type Curve, curvesSvg, curvesTsv, rocCurve } from "./roc.ts";

const { values: options } = parseArgs({
  options: {
    datasets: { type: "string", default: "10" },
    methods: { type: "string", default: METHODS.join(",") },
    seed: { type: "string", default: "1" },
    out: { type: "string", default: "joint-ggm-simulation" },
  },
});
const methods = options.methods.split(",") as Method[];
const unknown = methods.find((method) => !METHODS.includes(method));
if (unknown) throw new Error(`There is no method "${unknown}". Choose from ${METHODS.join(", ")}.`);

const ROC_LAMBDAS = Array.from({ length: 14 }, (_, step) => 0.4 * 0.7 ** step);

/** A lasso's edges are those at AIC's choice. Its score is the largest λ₁ that keeps the pair, at that λ₂. */
function estimate(evidence: Evidence, method: Method): EdgeEstimate {
  const penalty = PENALTY_OF[method];
  if (!penalty) return estimateEdges(evidence, settingsOf(method));
  const groups = evidence.matrices();
  const grid = lassoGrid(groups, REGIONS, penalty);
  const lambdas = lowestAic(
    grid.lambda2.flatMap((tie) => scorePath(lassoPath(groups, REGIONS, penalty, grid.lambda1, tie), groups)),
  );
  const scores = groups.map(({ correlation }) => new Float64Array(correlation.length));
  for (const { lambda1, partials } of lassoPath(groups, REGIONS, penalty, ROC_LAMBDAS, lambdas.lambda2)) {
    for (const [k, group] of scores.entries()) {
      for (let pair = 0; pair < group.length; pair++) if (partials[k][pair] !== 0) group[pair] ||= lambda1;
    }
  }
  return { ...estimateEdges(evidence, { ...settingsOf(method), lambdas }), scores };
}

const curves: Curve[] = [];
const rows = SETTINGS.map((setting, position) => {
  const runs = Array.from({ length: Number(options.datasets) }, (_, dataset) => {
    console.error(`${nameOf(setting)}: data set ${dataset + 1}`);
    const { graphs, values } = simulate(setting, createRandom(Number(options.seed), position, dataset));
    const evidence = evidenceOf(values, setting);
    return methods.map((method) => {
      const edges = estimate(evidence, method);
      return { ...edgeAccuracy(edges, graphs), curve: rocCurve(edges.scores, graphs) };
    });
  });
  const cells = methods.map((method, at) => {
    const own = runs.map((run) => run[at]);
    curves.push({ setting: nameOf(setting), method, runs: own.map(({ curve }) => curve) });
    return means(own, "auc", "fdr", "power");
  });
  return [nameOf(setting), ...cells];
});

console.log(`AUC / FDR / power, means of ${options.datasets} simulated data sets`);
printTable(["Setting", ...methods], rows);
mkdirSync(options.out, { recursive: true });
writeFileSync(join(options.out, "roc.tsv"), curvesTsv(curves));
writeFileSync(join(options.out, "roc.svg"), curvesSvg(curves));
console.log(`The ROC curves are in ${options.out}/roc.svg and roc.tsv.`);
