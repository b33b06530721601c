import { z } from "zod";

/** Settings that several analyses share. */

export const modality = z.enum(["fc", "sc"]).default("fc").describe("Functional or structural connectivity.");

export const sites = z
  .enum(["model", "combat", "ignore"])
  .default("model")
  .describe(
    "model: a term for each site. combat: ComBat first, which also evens out their variances. ignore: no adjustment.",
  );

export const alpha = z
  .number()
  .min(0.0001)
  .max(0.2)
  .default(0.05)
  .describe("The error rate that corrected tests allow.");

export const seed = z
  .int()
  .min(0)
  .max(2 ** 31 - 1)
  .default(1)
  .describe("Fixes every random draw.");
