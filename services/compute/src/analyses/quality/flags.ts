import type { Atlas, Layer, Visit } from "@commissure/graph-db/model";
import { addToMean, emptyMean, type RunningMean } from "@commissure/science/connectome/mean";
import { duplicateSets } from "@commissure/science/quality/duplicates";
import { fingerprinter } from "@commissure/science/quality/fingerprint";
import { findOutliers, type ScanFigures, scanDescriber } from "@commissure/science/quality/outliers";
import { groupRows, numberLabels } from "@commissure/science/statistics/design";
import type { QualityFlag } from "../../cohorts/criteria.ts";
import type { Stack } from "../../data/matrices.ts";
import type { JobContext } from "../../jobs/context.ts";
import type { Task } from "../../jobs/task.ts";

export interface Flag {
  visit: Visit;
  modality: Layer;
  flag: QualityFlag;
  /** It never names another participant, who might withdraw. */
  detail: string;
}

export interface CheckedScans {
  scans: (ScanFigures & { visit: Visit; modality: Layer })[];
  flags: Flag[];
}

interface Shared {
  values: Float32Array;
  rowLength: number;
  /** One per study. */
  totals: RunningMean[];
}

type Described = ScanFigures & { fingerprint: Float64Array };

const SCANS_PER_CHUNK = 250;
const REGIONS_NAMED = 5;

export const describeScans: Task<Shared, { row: number; study: number }[], Described[]> = {
  name: "quality.scans",
  // One pass over the matrices costs less than sending them to another machine.
  local: true,
  run({ values, rowLength, totals }, scans): Described[] {
    const fingerprint = fingerprinter(rowLength);
    const describers = totals.map(scanDescriber);
    return scans.map(({ row, study }) => {
      const scan = values.subarray(row * rowLength, (row + 1) * rowLength);
      return { ...describers[study](scan), fingerprint: fingerprint(scan) };
    });
  },
};

export interface ScanSet {
  modality: Layer;
  atlas: Atlas;
  visits: Visit[];
  /** FC as Fisher z, and SC as log(1 + weight). */
  stack: Stack;
}

/** Outliers are judged within each study, since preprocessing differs; duplicates are sought across them all. */
export async function checkScans(
  context: JobContext,
  set: ScanSet,
  outlierLimit: number,
): Promise<CheckedScans> {
  const { modality, atlas, visits } = set;
  const { values, rowLength, measurements } = set.stack;
  const studyOf = numberLabels(visits.map((visit) => visit.studyId));
  const studies = groupRows(studyOf);
  const totals = studies.map(() => emptyMean(rowLength));
  const rows = Array.from(studyOf, (study, row) => ({ row, study }));
  for (const { row, study } of rows)
    addToMean(totals[study], values.subarray(row * rowLength, (row + 1) * rowLength));
  const chunks = [...Map.groupBy(rows, ({ row }) => Math.floor(row / SCANS_PER_CHUNK)).values()];
  const stage = { label: `Checking ${modality.toUpperCase()} scans`, share: 0.3 };
  const figures = (await context.map(describeScans, { values, rowLength, totals }, chunks, stage)).flat();

  const flags: Flag[] = [];
  const raise = (row: number, flag: QualityFlag, detail: string): void =>
    void flags.push({ visit: visits[row], modality, flag, detail });
  for (const [number, copies] of duplicateSets(
    figures.map((scan) => scan.fingerprint),
    rowLength,
  ).entries()) {
    for (const row of copies) raise(row, "duplicate", `The same matrix as the others of set ${number + 1}.`);
  }
  for (const members of studies) {
    const { unlike, level } = findOutliers(
      members.map((row) => figures[row]),
      outlierLimit,
    );
    for (const [at, row] of members.entries()) {
      if (unlike[at]) raise(row, "outlier", "Its pattern is unlike that of its study's other scans.");
      else if (level[at]) raise(row, "outlier", "Its mean is far from that of its study's other scans.");
    }
  }
  for (const [row, { missingRegions }] of measurements.entries()) {
    const named = missingRegions.slice(0, REGIONS_NAMED).map((region) => atlas.regions[region].label);
    const rest =
      missingRegions.length > named.length ? ` and ${missingRegions.length - named.length} more` : "";
    if (named.length > 0) raise(row, "missing-regions", `It lacks ${named.join(", ")}${rest}.`);
  }
  return {
    scans: figures.map(({ likeness, level }, row) => ({ visit: visits[row], modality, likeness, level })),
    flags,
  };
}
