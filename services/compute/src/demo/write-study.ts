import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { builtInAtlas } from "@commissure/formats/atlases/built-in";
import { SCAN_KINDS } from "@commissure/formats/scans/scan";
import type { MeasurementKind } from "@commissure/graph-db/model";
import { DataError } from "@commissure/science/errors";
import { type SimulatedRegion, shellRegions } from "@commissure/science/simulation/regions";
import { type SimulatedStudy, type StudyDesign, simulateStudy } from "@commissure/science/simulation/study";
import { ATLAS_NAME, atlasTsv, MANIFEST_NAME, type ManifestRow, manifestText } from "../export/manifest.ts";
import { type ExportFormat, scanFile } from "../export/scan-file.ts";

export interface StudyFolderDesign extends Omit<StudyDesign, "regions"> {
  /** A built-in atlas's name, or any number of regions. */
  atlas: string | number;
  /** By default SC and FC. */
  kinds?: MeasurementKind[];
  /** By default `npy`, which is the quicker to write and to read. */
  format?: ExportFormat;
  /** Begins each site's name. */
  sitePrefix?: string;
}

export interface StudyFolder extends SimulatedStudy {
  /** What `commissure import` takes as its path, and as `--atlas`. */
  manifest: string;
  atlas: string;
  regions: SimulatedRegion[];
}

const MEASURES = { sc: "count", fc: "r", timeseries: "signal" };

/** Writes a simulated study as a manifest with its files, one visit at a time. Its phenotypes are `group` and `score`. */
export async function writeSimulatedStudy(folder: string, design: StudyFolderDesign): Promise<StudyFolder> {
  const { atlas, kinds = ["sc", "fc"], format = "npy", sitePrefix = "Site" } = design;
  const regions = typeof atlas === "number" ? shellRegions(atlas) : builtInAtlas(atlas)?.regions;
  if (!regions) throw new DataError(`No built-in atlas is named "${atlas}".`);
  const labels = regions.map((region) => region.label);
  const study = simulateStudy({ ...design, regions });
  const scanKinds = SCAN_KINDS.filter((kind) => kinds.includes(kind));
  for (const kind of ["", ...scanKinds]) await mkdir(join(folder, kind), { recursive: true });

  const rows: ManifestRow[] = [];
  for (const [
    index,
    { person, wave, family, site, age, sex, motion, group, score },
  ] of study.visits.entries()) {
    const row: ManifestRow = {
      // Ids of one length sort as the visits are ordered.
      participantId: `sim-${String(person + 1).padStart(5, "0")}`,
      name: `wave${wave + 1}`,
      age,
      sex,
      site: `${sitePrefix} ${site + 1}`,
      family: `family-${family + 1}`,
      motion,
      phenotypes: { group, score },
      files: {},
      regional: kinds.includes("regional") ? study.regional(index) : undefined,
    };
    for (const kind of scanKinds) {
      const scan = { kind, measure: MEASURES[kind], missingRegions: [], values: study[kind](index) };
      row.files[kind] = `${kind}/${row.participantId}_${row.name}.${format}`;
      await writeFile(join(folder, row.files[kind]), scanFile(scan, labels, format));
    }
    rows.push(row);
  }
  const manifest = join(folder, MANIFEST_NAME);
  await writeFile(manifest, manifestText(rows, labels, MEASURES));
  if (typeof atlas === "string") return { ...study, manifest, atlas, regions };
  await writeFile(join(folder, ATLAS_NAME), atlasTsv(regions));
  return { ...study, manifest, atlas: join(folder, ATLAS_NAME), regions };
}
