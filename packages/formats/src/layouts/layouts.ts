import { FormatError } from "../errors.ts";
import { hasFile, isClutter } from "../import/files.ts";
import type { Reading } from "../import/request.ts";
import { bidsDerivatives } from "./bids.ts";
import { findCompanions } from "./companions.ts";
import { connResults } from "./conn.ts";
import type { Found, Layout } from "./layout.ts";
import { likelyPatterns } from "./likely-patterns.ts";
import { manifest } from "./manifest.ts";
import { filePatterns } from "./patterns.ts";
import { singleFile } from "./single-file.ts";

/** Register a new layout here. The first that applies is used. */
const LAYOUTS: Layout[] = [filePatterns, bidsDerivatives, connResults, singleFile, manifest];

export async function findScans(given: Reading): Promise<Found> {
  const { tree, atlas, participants, path, settings } = given;
  for (const file of [path, participants]) {
    if (file && !(await hasFile(tree, file))) throw new FormatError(`${file}: there is no such file.`);
  }
  const notScans = new Set([atlas, participants, settings.stackIds]);
  let listing: Promise<string[]> | undefined;
  const list = async (): Promise<string[]> =>
    (await tree.list()).filter((file) => !notScans.has(file) && !isClutter(file)).sort();
  const reading = { ...given, tree: { ...tree, list: () => (listing ??= list()) } };
  for (const layout of LAYOUTS) {
    const found = await layout(reading);
    if (!found) continue;
    for (const scan of found.scans)
      scan.companions = { ...(await findCompanions(tree, scan.file)), ...scan.companions };
    return found;
  }
  const patterns = likelyPatterns(await reading.tree.list());
  throw new FormatError(
    `This folder holds no manifest, and no results of XCP-D, QSIRecon or CONN. Name its scans with --set scFiles=, fcFiles or timeseriesFiles. Patterns such as these may fit: ${patterns.slice(0, 3).join(", ") || "{participant}_connectome.csv"}`,
  );
}
