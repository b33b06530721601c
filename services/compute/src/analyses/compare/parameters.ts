import { z } from "zod";
import { inferenceParameters } from "../edge-model/parameters.ts";

export const parameters = z.object({
  covariates: z
    .array(z.string().max(200))
    .max(30)
    .optional()
    .describe("Columns to adjust for, besides site. By default age, sex and motion, where recorded."),
  matchAges: z
    .boolean()
    .default(true)
    .describe(
      "Keep only the ages that all cohorts cover. Turn it off where age is the difference in question.",
    ),
  sameScanners: z
    .boolean()
    .default(false)
    .describe(
      "Declares that different studies used the same scanners wherever their sites have the same name, or none.",
    ),
  combat: z
    .boolean()
    .default(false)
    .describe("Harmonise sites with ComBat first, keeping cohort and the covariates."),
  ...inferenceParameters.shape,
});

export type Parameters = z.output<typeof parameters>;
