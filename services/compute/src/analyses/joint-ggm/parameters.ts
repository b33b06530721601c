import { METHODS } from "@commissure/science/joint-ggm/edges/methods";
import { z } from "zod";

export const MOST_GROUPS = 64;

const rising = (edges: number[]): boolean => edges.every((edge, at) => at === 0 || edge > edges[at - 1]);

export const parameters = z.object({
  groupBy: z.string().default("age").describe("The column that divides people into groups."),
  bins: z
    .array(z.number())
    .min(2, "Give at least two edges, as in 8,12,14.")
    .max(MOST_GROUPS + 1)
    .refine(rising, "The edges must rise, as in 8,12,14.")
    .optional()
    .describe(
      "The edges of the groups on a numeric column; each includes its lower edge and not its upper one. By default 8,12,14,16,18,23 for ages that they suit, otherwise up to five groups of equal size.",
    ),
  levels: z
    .array(z.string().trim())
    .min(1)
    .max(MOST_GROUPS)
    .refine((levels) => new Set(levels).size === levels.length, "Name each value once.")
    .optional()
    .describe("Instead of bins: the column's values that form the groups, in order."),
  ordered: z
    .boolean()
    .optional()
    .describe(
      "Whether neighbouring groups are more alike than others. By default true for age, for bins and with lateOnset, and false for text and whole-number codes.",
    ),
  method: z
    .enum(METHODS)
    .default("default")
    .describe("How edges are found: the calibrated default, the paper's procedure, or a comparison method."),
  input: z
    .enum(["auto", "timeseries", "regional", "fc"])
    .default("auto")
    .describe("Time series, one value per region, or full FC matrices. Auto takes what most visits have."),
  covariates: z
    .array(z.string().trim())
    .default(["auto"])
    .describe("Columns to adjust for, or none. Auto stands for site and motion, where they are recorded."),
  onePer: z
    .enum(["family", "participant"])
    .default("family")
    .describe("The tests need independent people, so one visit is kept for each family or each participant."),
  fdr: z
    .number()
    .gt(0)
    .max(0.5)
    .default(0.05)
    .describe("The false discovery rate of edges, changes and hubs."),
  refits: z
    .number()
    .int()
    .min(0)
    .max(100)
    .default(10)
    .describe(
      "Refits that each leave out a tenth of the people. Summaries use the edges that all of them find.",
    ),
  lateOnset: z
    .number()
    .int()
    .min(2)
    .optional()
    .describe(
      "The first group in which the onset of a lasting change counts as late. By default the fourth of five. Setting it gives the patterns their adolescent names.",
    ),
  lambda1: z.number().gt(0).optional().describe("A lasso's weight on sparsity. By default chosen by AIC."),
  lambda2: z.number().min(0).optional().describe("A lasso's weight on similarity. By default chosen by AIC."),
  seed: z.number().int().default(1).describe("Decides which visit of a person is kept, and the refits."),
});

export type Parameters = z.output<typeof parameters>;
