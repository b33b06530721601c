import type { Random } from "../../random/random.ts";
import { groupRows } from "../../statistics/design.ts";
import { defaultSplineDf } from "../../statistics/spline.ts";
import { type AgeFit, ageModel } from "../age-curve.ts";
import { changeModel } from "../change-sources.ts";
import { differenceModel } from "../curve-difference.ts";

/** A simulated study, with ages from 8 to 22 and yearly visits, whose average outcome by default does not change. */
export interface NullDesign {
  people: number;
  visits: number;
  /** People come in pairs that share a level. */
  siblings?: boolean;
  /** A true change in everyone, in the noise's standard deviations a year, for power. */
  trend?: number;
  /** How people's own rates vary, in the noise's standard deviations a year. */
  slopeSd?: number;
  /** The noise halves from the youngest age to the oldest. */
  fadingNoise?: boolean;
}

/** Which tests claim a change at the 5% level in one draw of the design. */
export function curveAlarms(
  { people, visits, siblings = false, trend = 0, slopeSd = 0, fadingNoise = false }: NullDesign,
  random: Random,
): Record<"age" | "rate" | "within" | "shape", boolean> {
  const traits = Array.from({ length: people }, () => ({
    start: 8 + (15 - visits) * random.uniform(),
    level: random.normal(),
    slope: slopeSd * random.normal(),
  }));
  const rows = Array.from({ length: people * visits }, (_, row) => row);
  const person = Int32Array.from(rows, (row) => Math.floor(row / visits));
  const age = Float64Array.from(rows, (row) => traits[person[row]].start + (row % visits));
  const family = siblings ? person.map((number) => number >> 1) : person;
  const shared = traits.map(() => (siblings ? random.normal() : 0));
  const y = age.map((years, row) => {
    const { start, level, slope } = traits[person[row]];
    const own =
      trend * years +
      shared[family[row]] +
      level +
      slope * (years - start - (visits - 1) / 2) +
      random.normal();
    return fadingNoise ? (own * (36 - years)) / 14 : own;
  });

  const sample = { age, person, family, covariates: [], df: defaultSplineDf(people) };
  const fit = ageModel(sample, rows)(y) as AgeFit;
  const { low, high } = fit.curve().rate;
  const groups = groupRows(person.map((number) => number % 2));
  return {
    age: fit.effect.p <= 0.05,
    rate: low.some((value, at) => value > 0 || high[at] < 0),
    within: (changeModel(sample, rows)(y)?.within.p ?? 1) <= 0.05,
    shape: differenceModel(sample, groups)(y, [1, 1]).shapeP <= 0.05,
  };
}
