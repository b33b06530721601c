import type { Layer, Study, Visit } from "@commissure/graph-db/model";
import { FEWEST_SCANS } from "@commissure/science/quality/outliers";
import { z } from "zod";
import { QUALITY_FLAGS, type QualityFlag } from "../../cohorts/criteria.ts";
import { visitColumn } from "../../data/columns.ts";
import { poolSamples } from "../../data/samples.ts";
import { RequestError } from "../../errors.ts";
import { loadEdgeStack } from "../../models/outcomes.ts";
import { type Column, type Table, visitTable } from "../../results/table.ts";
import type { Analysis, AnalysisContext, AnalysisResult } from "../analysis.ts";
import { type CheckedScans, checkScans, describeScans } from "./flags.ts";
import { correlateMotion, type MotionEffect, motionEffect } from "./motion.ts";

const parameters = z.object({
  outlierLimit: z
    .number()
    .min(2)
    .max(20)
    .default(4)
    .describe("How many robust standard deviations from its study's median make a scan an outlier."),
});

async function run(
  context: AnalysisContext,
  { outlierLimit }: z.output<typeof parameters>,
): Promise<AnalysisResult> {
  const { studies, atlas, visits: everyone } = poolSamples(context.samples);
  const { scans, flags }: CheckedScans = { scans: [], flags: [] };
  let motion: Awaited<ReturnType<typeof motionEffect>> = null;
  for (const modality of ["sc", "fc"] as const) {
    const visits = everyone.filter((visit) => visit.kinds.includes(modality));
    if (visits.length === 0) continue;
    const stack = await loadEdgeStack(context, visits, atlas, modality);
    const set = { modality, atlas, visits, stack };
    const checked = await checkScans(context, set, outlierLimit);
    for (const scan of checked.scans) scans.push(scan);
    for (const flag of checked.flags) flags.push(flag);
    if (modality === "fc") motion = await motionEffect(context, set, studies);
  }
  if (scans.length === 0) throw new RequestError("There are no SC or FC matrices to check.");

  const flagged = (kind: QualityFlag): number => flags.filter(({ flag }) => flag === kind).length;
  const [duplicates, outliers, incomplete] = QUALITY_FLAGS.map(flagged);
  const { bands, ...motionFigures } = motion?.effect ?? {};
  return {
    headline: `Of ${scans.length} scans, duplicates: ${duplicates}; outliers: ${outliers}; with missing regions: ${incomplete}. ${motionSentence(motion?.effect)}`,
    notes: [
      "A flag asks for a look at the scan; it removes nothing until a cohort leaves it out.",
      ...smallStudyNotes(scans, studies),
    ],
    methods: methods(outlierLimit, motion?.effect),
    citations: motion
      ? [
          "Ciric R et al. (2017). Benchmarking of participant-level confound regression strategies for the control of motion artifact in studies of functional connectivity. NeuroImage 154:174-187.",
        ]
      : [],
    summary: {
      scans: scans.length,
      duplicates,
      outliers,
      withMissingRegions: incomplete,
      motion: motion && motionFigures,
    },
    used: everyone,
    excluded: [],
    tables: [
      scanTable("flags", "Each flag on each scan.", flags, studies, [
        {
          name: "flag",
          description: `One of ${QUALITY_FLAGS.join(", ")}.`,
          values: flags.map(({ flag }) => flag),
        },
        { name: "detail", description: "What was seen.", values: flags.map(({ detail }) => detail) },
      ]),
      scanTable("scans", "The figures that outliers are judged on.", scans, studies, [
        {
          name: "likeness",
          description: "Pearson's r with the mean of its study's other scans.",
          values: scans.map((scan) => scan.likeness),
        },
        {
          name: "level",
          description: "Its mean, in Fisher z for FC and log(1 + weight) for SC.",
          values: scans.map((scan) => scan.level),
        },
      ]),
      ...(motion ? [motion.table] : []),
    ],
    networks: [],
    artifacts: { motion: motion?.effect ?? null },
  };
}

function scanTable(
  name: string,
  description: string,
  rows: { visit: Visit; modality: Layer }[],
  studies: Study[],
  columns: Column[],
): Table {
  const visits = rows.map((row) => row.visit);
  return visitTable(name, description, visits, [
    { name: "study", description: "The study's name.", values: visitColumn(visits, studies, "study").values },
    { name: "modality", description: "sc or fc.", values: rows.map((row) => row.modality) },
    ...columns,
  ]);
}

function smallStudyNotes(scans: CheckedScans["scans"], studies: Study[]): string[] {
  return studies.flatMap(({ id, name }) =>
    [
      ...Map.groupBy(
        scans.filter((scan) => scan.visit.studyId === id),
        (scan) => scan.modality,
      ),
    ]
      .filter(([, own]) => own.length < FEWEST_SCANS)
      .map(
        ([modality]) =>
          `${name} has fewer than ${FEWEST_SCANS} ${modality.toUpperCase()} scans, too few to judge outliers.`,
      ),
  );
}

function motionSentence(effect: MotionEffect | undefined): string {
  if (!effect) return "Too few people have both FC and a motion that varies to relate the two.";
  const { significantShare, medianMagnitude, distanceDependence } = effect;
  const distance =
    distanceDependence === null
      ? ""
      : `; Spearman's correlation of r with distance ${distanceDependence.toFixed(2)}`;
  return `Motion is related to the FC of ${(100 * significantShare).toFixed(1)}% of pairs at FDR 0.05 (median |r| ${medianMagnitude.toFixed(2)}${distance}).`;
}

function methods(outlierLimit: number, effect: MotionEffect | undefined): string {
  const scans = `Each connectome (FC as Fisher z, SC as log(1 + weight)) was correlated with the mean of its study's other connectomes. It was flagged as an outlier if that correlation (as Fisher z) lay more than ${outlierLimit} robust standard deviations below the study's median, or its mean that far to either side, and as a duplicate if it lay within a twentieth of the usual distance from another.`;
  if (!effect) return scans;
  const adjusted = effect.covariates.length > 0 ? `, adjusted for ${effect.covariates.join(", ")}` : "";
  return `${scans} Residual motion was assessed as the correlation of each edge with mean framewise displacement across ${effect.participantCount} participants (one visit each${adjusted}), and as that correlation's dependence on distance (Ciric et al., 2017).`;
}

export const quality: Analysis<typeof parameters> = {
  name: "quality",
  title: "Quality check",
  description:
    "Flags duplicate, outlying and incomplete scans, and shows how head motion relates to FC against distance.",
  parameters,
  seesEveryVisit: true,
  tasks: [describeScans, correlateMotion],
  run,
};
