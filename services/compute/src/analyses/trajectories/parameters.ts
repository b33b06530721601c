import { z } from "zod";
import { MEASURE_NAMES } from "../../measures/catalogue.ts";
import { measureParameters } from "../../measures/settings.ts";
import { alpha, sites } from "../../models/settings.ts";

export const parameters = z.object({
  measure: z
    .enum([...MEASURE_NAMES, "edge", "regional"])
    .default("strength")
    .describe("What to follow over age: a network measure, edges, or the imported regional values."),
  edges: z
    .array(z.string().max(400))
    .max(50)
    .default([])
    .describe(
      "With measure=edge: the pairs, each as Label:Label. By default every edge is tested and the strongest get curves.",
    ),
  covariates: z
    .array(z.string().max(200))
    .max(30)
    .optional()
    .describe("Columns to adjust for. By default sex and motion, where recorded."),
  splitBy: z
    .string()
    .max(200)
    .optional()
    .describe("A column, such as sex, group or study, or the word cohort: one curve for each of its values."),
  sites,
  df: z
    .int()
    .min(1)
    .max(8)
    .optional()
    .describe(
      "The curve's degrees of freedom; 1 is a straight line. By default 1 to 4, by the number of people.",
    ),
  adjustForMean: z
    .boolean()
    .default(true)
    .describe("Adjust FC graph measures for mean FC, which biases any fixed density."),
  alpha,
  ...measureParameters.shape,
});

export type Parameters = z.output<typeof parameters>;
