import { z } from "zod";
import { alpha, modality, seed, sites } from "../../models/settings.ts";

/** The settings of a test on every edge, which `compare` shares. */
export const inferenceParameters = z.object({
  modality,
  correction: z
    .enum(["fdr", "max", "nbs"])
    .default("fdr")
    .describe(
      "What makes an edge significant: false discovery rate, max-statistic permutation, or membership of a significant component. All three are reported.",
    ),
  alpha,
  permutations: z
    .int()
    .min(0)
    .max(100_000)
    .default(5000)
    .describe("For the max statistic and the components; 0 skips both."),
  componentThreshold: z
    .number()
    .min(1e-6)
    .max(0.05)
    .default(0.001)
    .describe("The two-sided p from which an edge joins a component."),
  robust: z
    .boolean()
    .default(false)
    .describe(
      "Always use robust variances. Repeat visits, relatives, unequal groups and unequal noise get them anyway.",
    ),
  presence: z
    .number()
    .min(0)
    .max(1)
    .default(0.5)
    .describe("An SC edge is tested if this share of the visits has it."),
  seed,
});

export type InferenceSettings = z.output<typeof inferenceParameters>;

export function withoutPermutations<Settings extends InferenceSettings>(settings: Settings): Settings {
  return { ...settings, permutations: 0, correction: "fdr" };
}

export const parameters = z.object({
  model: z
    .string()
    .max(1000)
    .optional()
    .describe(
      "Column names joined by +, with a*b, a^2, factor(a) and spline(a). By default the tested column, and age, sex and motion where recorded.",
    ),
  test: z
    .string()
    .min(1)
    .max(200)
    .default("age")
    .describe("The term whose effect is tested, such as age, group or age:sex."),
  reference: z
    .string()
    .max(200)
    .optional()
    .describe("The group that the others are compared with. By default the first in alphabetical order."),
  sites,
  blocks: z
    .string()
    .max(200)
    .optional()
    .describe(
      "A further column within whose values visits are permuted. They always stay within their site.",
    ),
  ...inferenceParameters.shape,
});

export type Parameters = z.output<typeof parameters>;
