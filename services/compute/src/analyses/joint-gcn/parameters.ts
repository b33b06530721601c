import { z } from "zod";
import { seed } from "../../models/settings.ts";
import { MODEL_NAMES } from "./models.ts";

const name = z.string().min(1).max(200);

export const missing = z
  .enum(["exclude", "empty"])
  .default("exclude")
  .describe(
    "For a visit that lacks regions or edges that others have. exclude: leave it out. empty: count them as unconnected.",
  );

export const parameters = z.object({
  target: name.default("age").describe("The column to predict: numbers, or two classes."),
  classes: z
    .array(name)
    .length(2)
    .optional()
    .describe(
      "Two of the target's values to tell apart, the positive class second. Visits with other values are left out.",
    ),
  models: z
    .array(z.enum([...MODEL_NAMES, "all"]))
    .default([])
    .describe("Further models to score on the same folds. joint-gcn, mean, covariates and ridge always run."),
  recipe: z
    .enum(["default", "published"])
    .default("default")
    .describe(
      "default: AdamW, a standardised target and personal coupling. published: the paper's SGD, random start and one coupling for everyone.",
    ),
  covariates: z
    .array(name)
    .max(20)
    .default(["site"])
    .describe("Columns that the models get beside the connectomes, such as site or scanner."),
  validation: z
    .enum(["folds", "sites", "transfer"])
    .default("folds")
    .describe(
      "folds: cross-validation by family or person. sites: leave out one site at a time. transfer: train on the first study or cohort and test on the second.",
    ),
  folds: z.int().min(2).max(20).default(5).describe("The number of folds, where validation is folds."),
  repeats: z
    .int()
    .min(1)
    .max(100)
    .default(3)
    .describe("How often validation is repeated, with new folds and random starts."),
  epochs: z
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe("Passes over the training visits, for every network. By default each recipe chooses."),
  nulls: z
    .int()
    .min(0)
    .max(999)
    .default(19)
    .describe(
      "Fits with the target shuffled, to test the coupling map. With fewer than 19, no region can reach p = 0.05.",
    ),
  harmonise: z
    .boolean()
    .default(false)
    .describe("Remove site effects with ComBat, fitted within each training set and without the target."),
  missing,
  run: z
    .string()
    .max(100)
    .optional()
    .describe("An earlier joint-gcn run on the same atlas, whose coupling map is compared with this one's."),
  tensorflow: z
    .enum(["auto", "native", "wasm"])
    .default("auto")
    .describe(
      "The TensorFlow.js backend for the MLPs, Matrix-AE and SCP-GCN. auto: native where it is built.",
    ),
  seed,
});

export type Parameters = z.output<typeof parameters>;
