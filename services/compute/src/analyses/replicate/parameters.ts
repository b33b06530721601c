import { z } from "zod";
import { alpha, seed } from "../../models/settings.ts";

export const parameters = z.object({
  run: z
    .string()
    .min(1)
    .max(100)
    .describe(
      "The id of the finished run to repeat, with its settings, on each of the named studies or cohorts.",
    ),
  by: z
    .enum(["site", "study"])
    .default("site")
    .describe("What gives one estimate in the forest plot and the pooled summary."),
  alpha,
  seed,
});

export type Parameters = z.output<typeof parameters>;
