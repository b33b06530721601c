import { baseName, type FileTree, folderOf, hasFile } from "../import/files.ts";
import { PROBTRACKX_COUNTS } from "../scans/sc-measure.ts";
import type { Companions } from "../scans/scan.ts";

type Candidates = Partial<Record<keyof Companions, string[]>>;

const UMCD_MATRIX = "connectivity_matrix_file.txt";
const XCPD_RESULT = /^(sub-.*?)(_space-.*?)?_(?:atlas|seg)-.*_(?:timeseries|relmat|conmat|boldmap)\./;

/** The names that pipelines give to the files beside a scan. */
function candidatesBeside(name: string): Candidates {
  if (PROBTRACKX_COUNTS.test(name)) return { waytotal: ["waytotal"] };
  // The USC Multimodal Connectivity Database gives each scan its own region order.
  if (name.endsWith(UMCD_MATRIX))
    return { regions: [name.replace(UMCD_MATRIX, "region_xyz_centers_file.txt")] };
  const [, run, space = ""] = XCPD_RESULT.exec(name) ?? [];
  if (!run) return {};
  const motion = [`${run}_motion.tsv`, `${run}_desc-filtered_motion.tsv`];
  // A file cut to an exact number of volumes has fewer frames than its run retained.
  if (/_desc-\d+volumes/.test(name)) return { motion };
  const grid = /_(?:den|res)-[^_]+/.exec(name)?.[0] ?? "";
  const spaces = [
    ...new Set([space, space.includes(grid) ? space : space + grid, `${space}_den-91k`, `${space}_res-2`]),
  ];
  return {
    outliers: [`${run}_outliers.tsv`],
    motion,
    quality: spaces.flatMap((entities) =>
      ["tsv", "csv"].map((type) => `${run}${entities}_desc-linc_qc.${type}`),
    ),
  };
}

/** Looks beside every scan, however it was named, so that a manifest cannot lose a censoring mask or an order. */
export async function findCompanions(tree: FileTree, file: string): Promise<Companions> {
  const companions: Companions = {};
  for (const [role, names] of Object.entries(candidatesBeside(baseName(file)))) {
    for (const name of names) {
      if (await hasFile(tree, folderOf(file) + name))
        companions[role as keyof Companions] ??= folderOf(file) + name;
    }
  }
  return companions;
}
