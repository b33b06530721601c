import { z } from "zod";
import { modality } from "../models/settings.ts";

export const measureParameters = z.object({
  modality,
  densities: z
    .array(z.number().min(0.01).max(1))
    .min(1)
    .max(30)
    .default([0.05, 0.1, 0.15, 0.2, 0.25, 0.3])
    .describe("The shares of pairs to keep as edges, strongest first; 1 keeps every positive weight."),
  weighted: z.boolean().default(true).describe("Whether the kept edges keep their weights."),
  nulls: z
    .int()
    .min(0)
    .max(200)
    .default(5)
    .describe("Random graphs with the same degrees, for each visit and density."),
});

export type MeasureSettings = z.output<typeof measureParameters>;

export function risingDensities({ densities }: MeasureSettings): number[] {
  return [...new Set(densities)].sort((a, b) => a - b);
}
