import type { Atlas, NetworkDraft } from "@commissure/graph-db/model";
import { strongestPerRegion } from "@commissure/science/connectome/thinning";
import type { Modality } from "@commissure/science/joint-gcn/graph";
import { firstIntegers } from "@commissure/science/prediction/problem";
import type { Report } from "./report.ts";

const STRONGEST = 5;

/** The joint graph: the cohort's SC and FC layers, joined region by region by the learned coupling. */
export function jointNetwork(
  { id, regions }: Atlas,
  means: Record<Modality, Float32Array>,
  { target, coupling }: Report,
): NetworkDraft {
  const everyRegion = firstIntegers(regions.length);
  const { weight, beta, sd, p, significant, descriptive } = coupling;
  const known = Object.entries({ ...(coupling.tested === "beta" && { beta }), sd, p, descriptive }).filter(
    ([, values]) => values.every(Number.isFinite),
  );
  return {
    name: `Joint network for ${target.name}`,
    kind: "joint",
    rule: `Each region's ${STRONGEST} strongest mean SC and FC edges, and every region's learned coupling.`,
    weightMeaning:
      "COUPLING: the learned c, from 0 to 1. SC: the geometric mean of 1 + weight, less one. FC: the mean correlation, through Fisher z.",
    atlasId: id,
    attributes: { target: target.name },
    edges: [
      { type: "SC", ...strongestPerRegion(means.sc.map(Math.expm1), regions.length, STRONGEST) },
      { type: "FC", ...strongestPerRegion(means.fc.map(Math.tanh), regions.length, STRONGEST) },
      {
        type: "COUPLING",
        source: everyRegion,
        target: everyRegion,
        weight,
        attributes: { ...Object.fromEntries(known), significant: Array.from(significant, Boolean) },
      },
    ],
  };
}
