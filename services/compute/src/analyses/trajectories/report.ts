import { unitCount } from "@commissure/science/edge-model/contrast";
import { significantOutcomes } from "../../models/findings.ts";
import type { Layout } from "../../models/layout.ts";
import { counted, intervalText, listed, pText } from "../../models/wording.ts";
import type { CurveDesign } from "./design.ts";
import type { OutcomeFit } from "./fit.ts";
import type { Followed } from "./outcomes.ts";
import type { AgeMap } from "./result.ts";

export function curveHeadline(
  { layout, title }: Followed,
  map: AgeMap,
  { split }: CurveDesign,
  alpha: number,
): string {
  const { mapLength, summaries } = layout;
  const many = mapLength || (summaries.length > 1 ? summaries.length : 0);
  const sentences: string[] = [];
  if (summaries.length === 1 && !Number.isNaN(map.p[mapLength])) {
    const verdict = map.significant[mapLength] ? "changes" : "shows no clear change";
    const change = intervalText(map.estimate[mapLength], map.margin[mapLength]);
    const shape =
      split && !Number.isNaN(map.shapeP[mapLength])
        ? `; for a difference in shape by ${split.name}, ${pText(map.shapeP[mapLength])}`
        : "";
    sentences.push(
      `${summaries[0]}: ${title} ${verdict} with age (${pText(map.p[mapLength])}), by ${change} a year on average${shape}.`,
    );
  }
  if (many > 0) {
    const tested = map.p.subarray(0, many).filter((p) => !Number.isNaN(p)).length;
    const noun = { pairs: "edge", regions: "region", none: "outcome" }[layout.map ?? "none"];
    sentences.push(
      `For ${title}, ${significantOutcomes(map, many).length} of ${counted(tested, noun)} change with age at a false discovery rate of ${alpha}.`,
    );
  }
  return sentences.join(" ");
}

export function splitNotes({ split, groups }: CurveDesign, layout: Layout, fits: OutcomeFit[]): string[] {
  if (!split) return [];
  const never = (name: "shapeP" | "heightP"): boolean =>
    fits.every(({ difference }) => Number.isNaN(difference?.[name]));
  const curved = new Set(fits.flatMap(({ fittedGroups }) => fittedGroups));
  const bare = groups.filter(({ name }) => !curved.has(name)).map(({ name }) => String(name));
  return [
    bare.length > 0 && `Too few people for a curve: ${listed(bare)}.`,
    never("shapeP") && `The groups of ${split.name} share too few ages, so their curves were not compared.`,
    !never("shapeP") &&
      never("heightP") &&
      `${split.name} cannot be told from site, so only the curves' shapes were compared. A gap between them may be scanner or preprocessing.`,
    layout.map !== null && `The map is the effect of age in everyone, adjusted for ${split.name}.`,
  ].filter((note) => note !== false);
}

export function curveMethods({ methods }: Followed, { sample, split }: CurveDesign): string {
  const people = unitCount(sample.person);
  const levels = [
    people < sample.age.length && "participants",
    unitCount(sample.family) < people && "families",
  ].filter((level) => level !== false);
  const shape =
    sample.df === 1 ? "a straight line" : `a natural cubic spline with ${sample.df} degrees of freedom`;
  const adjusted =
    sample.covariates.length > 0 ? `, adjusted for ${listed(sample.covariates.map(({ name }) => name))}` : "";
  const fitting =
    levels.length > 0
      ? `with random intercepts for ${listed(levels)}, by restricted maximum likelihood`
      : "by least squares";
  return [
    ...methods,
    `Age was modelled as ${shape}${adjusted}, ${fitting}. Its terms were tested together with an F test, and false discoveries were controlled across outcomes (Benjamini and Hochberg, 1995).`,
    "Each test and interval used the more cautious of the model's errors and leverage-corrected errors that are robust by family, or else by participant.",
    "Bands for the curve and its rate of change are simultaneous 95% bands by the tube formula (Sun and Loader, 1994).",
    split &&
      `A curve was fitted for each value of ${split.name}, and the curves were compared by their interaction with age on the ages that all groups covered.`,
  ]
    .filter(Boolean)
    .join(" ");
}
