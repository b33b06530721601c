// One fit and the fused lasso beside GGLasso, then one fit of 1,000 regions. All data are simulated.
// node --experimental-wasm-revectorize bench/joint-ggm/speed.ts
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unpackTriangle } from "@commissure/science/connectome/triangle";
import type { Method } from "@commissure/science/joint-ggm/edges/methods";
import { fitJointGgm } from "@commissure/science/joint-ggm/fit";
import { JointLasso, type Lambdas } from "@commissure/science/joint-ggm/lasso/solver";
import { createRandom } from "@commissure/science/random/random";
import { runPython } from "../src/python.ts";
import { hardware, medianSeconds, printTable, secondsOf } from "../src/timing.ts";
import { evidenceOf, paperSetting, REGIONS, settingsOf, simulate } from "./cases.ts";

interface Peer {
  version: string;
  pathSeconds: number;
  fits: Record<string, Lambdas & { seconds: number; objective: number }>;
}

const setting = paperSetting("scale-free", 100);
const { values } = simulate(setting, createRandom(1));
const fit = (method: Method): unknown => fitJointGgm(evidenceOf(values, setting), settingsOf(method));
const first = await secondsOf(() => fit("default"));
const typical = await medianSeconds(7, () => fit("default"));
const published = await medianSeconds(3, () => fit("published"));

const correlations = evidenceOf(values, setting)
  .matrices()
  .map(({ correlation }) => correlation);
const folder = mkdtempSync(join(tmpdir(), "joint-ggm-"));
const file = join(folder, "correlations.bin");
for (const triangle of correlations) {
  writeFileSync(file, unpackTriangle(triangle, REGIONS, new Float64Array(REGIONS ** 2), 1), { flag: "a" });
}
const peer = await runPython<Peer>(new URL("gglasso_peer.py", import.meta.url), file, "5", String(REGIONS));
rmSync(folder, { recursive: true });

console.log(
  `${hardware()}; GGLasso ${peer.version}\n\nK = 5, p = ${REGIONS}, n = 100: edges and both tiers of changes`,
);
const fits = { "Default, first fit of the process": first, Default: typical, Published: published };
printTable(
  ["Fit", "Seconds", "GGLasso's nine-value path", "Ratio"],
  Object.entries(fits).map(([name, seconds]) => [
    name,
    seconds,
    peer.pathSeconds,
    peer.pathSeconds / seconds,
  ]),
);

console.log("\nThe adjacent-fused lasso, run until its objective is as low as GGLasso's");
const rows = [];
for (const [name, { seconds, objective, ...lambdas }] of Object.entries(peer.fits)) {
  const ours = await medianSeconds(3, () => {
    const steps = new JointLasso(correlations, REGIONS, "adjacent-fused").iterate(lambdas);
    if (!steps.some((step) => step.objective <= objective))
      throw new Error("GGLasso's objective was not reached.");
  });
  rows.push([`λ₁ = ${lambdas.lambda1}, λ₂ = ${lambdas.lambda2}, ${name}`, ours, seconds, seconds / ours]);
}
printTable(["Case", "Seconds", "GGLasso", "Ratio"], rows);

const large = { ...setting, regionCount: 1000, turnover: 0 };
const wide = simulate(large, createRandom(2)).values;
const seconds = await secondsOf(() => fitJointGgm(evidenceOf(wide, large), settingsOf("default", 1000)));
console.log(
  `\np = 1,000: ${seconds.toFixed(2)} s; the process peaked at ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`,
);
