import { inFile } from "../errors.ts";
import { baseName, type FileTree, folderOf, readFile } from "../import/files.ts";
import type { ScanSource } from "../scans/scan.ts";
import { decodeText, splitLines } from "../text/cells.ts";
import { readJson } from "../text/json.ts";

/** What XCP-D records of how it denoised a run. */

const runOf = (file: string): string => baseName(file).split(/_(?:space|atlas|seg|desc)-/)[0];

/** Finds the sidecar of a result's denoised image. That of joined runs lists only its sources, so theirs is taken. */
export function denoisedSidecars(files: string[]): (result: string) => string | undefined {
  const sidecars = files.filter((file) => file.endsWith("_desc-denoised_bold.json"));
  const byRun = new Map(sidecars.map((file) => [runOf(file), file]));
  for (const [run, file] of [...byRun]) {
    const joined = run.replaceAll(/_(?:run|dir)-[^_]+/g, "");
    if (joined !== run) byRun.set(joined, file);
  }
  return (result) => byRun.get(runOf(result));
}

/** Whether the global signal was regressed: by the denoised image's sidecar, or else by the design matrix. */
async function regressedGlobalSignal(
  tree: FileTree,
  files: string[],
  { file: scan, companions: { sidecar } }: ScanSource,
): Promise<boolean | undefined> {
  const metadata = sidecar ? await inFile(sidecar, async () => readJson(await readFile(tree, sidecar))) : {};
  const strategy = metadata.NuisanceParameters;
  if (typeof strategy === "string" && strategy !== "custom") return /gsr|36P|27P/i.test(strategy);
  const design = files.find((file) => folderOf(file) === folderOf(scan) && file.endsWith("_design.tsv"));
  if (!design) return undefined;
  const [regressors] = splitLines(await inFile(design, async () => decodeText(await readFile(tree, design))));
  return /global_?signal/i.test(regressors);
}

export async function denoisingOf(
  tree: FileTree,
  files: string[],
  scan: ScanSource,
): Promise<Record<string, string>> {
  const regressed = await regressedGlobalSignal(tree, files, scan);
  return regressed === undefined ? {} : { globalSignalRegression: regressed ? "yes" : "no" };
}
