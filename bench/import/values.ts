/**
 * Imports the four public studies and every sample of other formats, and compares each stored value with what
 * NumPy, SciPy or nibabel read. Needs COMMISSURE_TEST_DATA. Usage: node bench/import/values.ts
 */
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { realStudy, unpackRealData } from "@commissure/e2e/real-studies";
import { startServer } from "@commissure/e2e/server";
import { storedValues } from "@commissure/e2e/stored-values";
import { runPython } from "../src/python.ts";
import { printTable } from "../src/timing.ts";

const server = await startServer();
const rows: (string | number)[][] = [];

async function compare(
  study: string,
  kind: string,
  folder: string,
  glob: string,
  ...options: string[]
): Promise<void> {
  const out = join(server.home, "expected");
  const files = await runPython<[string, number][]>(
    new URL("values.py", import.meta.url),
    kind,
    folder,
    glob,
    out,
    ...options,
  );
  const all = new Float32Array(new Uint8Array(await readFile(out)).buffer);
  let end = 0;
  const expected = new Map(
    files.map(([file, count]) => {
      end += count;
      return [file, all.subarray(end - count, end)];
    }),
  );
  const sources = await server.cypher(
    "MATCH (:Study {name: $study})-[:ENROLLED]->(person)-[:ATTENDED]->()-[:HAS]->(scan {kind: $kind}) RETURN person.participantId AS id, scan.sourceFile AS file",
    { study, kind },
  );
  const scans = await storedValues(server, study, kind);
  let [count, unequal, worst] = [0, 0, 0];
  for (const { participantId, values } of scans) {
    const theirs = expected.get(sources.find(({ id }) => id === participantId).file);
    if (theirs?.length !== values.length)
      throw new Error(`${study}: the peer read another number of values.`);
    count += values.length;
    for (const [at, value] of values.entries()) {
      if (value === theirs[at] || Object.is(value, theirs[at])) continue;
      unequal++;
      worst = Math.max(worst, Math.abs(value / theirs[at] - 1));
    }
  }
  if (!(worst <= 2 ** -23) || count === 0) process.exitCode = 1;
  rows.push([study, kind, String(scans.length), String(count), String(unequal), worst]);
}

try {
  const root = async (name: Parameters<typeof realStudy>[1]): Promise<string> => {
    await realStudy(server, name);
    return unpackRealData(server.home, name);
  };
  const samples = await unpackRealData(server.home, "formats");
  const power = ["power", join(samples, "atlases/nilearn/power_2011.csv")];
  for (const [kind, nki, ucla] of [
    ["sc", "DTI", "DTI"],
    ["fc", "fcMRI", "rsfMRI"],
  ]) {
    await compare(
      "nki-rockland",
      kind,
      join(await root("nki-rockland"), "NKI_Rockland"),
      `*_${nki}_*matrix*`,
    );
    await compare(
      "ucla-autism",
      kind,
      join(await root("ucla-autism"), "UCLA_Autism"),
      `[AT][SD]*_${ucla}_*matrix*`,
      ...power,
    );
  }
  await compare("abide-aal", "timeseries", await root("abide-aal"), "**/*.1D");
  await compare("cni-aal", "timeseries", await root("cni-aal"), "**/timeseries_aal.csv", "transposed");

  const SAMPLES: [folder: string, kind: string, pattern: string, atlas?: string][] = [
    ["cifti-xcpd", "fc", "{participant}.pconn.nii"],
    ["cifti-conte69", "timeseries", "{participant}.ptseries.nii"],
    ["matlab", "sc", "{participant}/structural/DTI_CM.mat"],
    ["matlab", "timeseries", "{participant}/functional/BOLD_rsfMRI.mat"],
    ["abide-cpac", "timeseries", "{participant}_rois_cc400.1D", "abide-cpac/CC400_ROI_labels.csv"],
    ["abide-dparsf", "timeseries", "{participant}_rois_cc200.1D"],
    ["abide-dparsf-crlf", "timeseries", "{participant}_rois_aal.1D", "atlases/mricron/aal.nii.txt"],
    ["cni", "timeseries", "{participant}/timeseries_cc200.csv", "cni/labels_cc200.csv"],
    ["cni", "timeseries", "{participant}/timeseries_ho.csv", "cni/labels_ho.csv"],
  ];
  for (const [name, kind, pattern, atlas] of SAMPLES) {
    const [folder, study] = [join(samples, name), atlas ? `${name} on ${atlas.split("/").at(-1)}` : name];
    await server.json(
      "import",
      folder,
      "--study",
      study,
      "--set",
      `${kind}Files=${pattern}`,
      ...(atlas ? ["--atlas", join(samples, atlas)] : []),
    );
    await compare(
      study,
      kind,
      folder,
      pattern.replace("{participant}", "*"),
      ...(name === "cni" || name === "matlab" ? ["transposed"] : []),
    );
  }
  const [matlab, lengths] = [join(samples, "matlab"), "structural/DTI_LEN.mat"];
  await server.json(
    "import",
    matlab,
    "--study",
    "lengths",
    "--set",
    `scFiles={participant}/${lengths}`,
    "--set",
    "scMeasure=length",
  );
  await compare("lengths", "sc", matlab, `*/${lengths}`);
  printTable(["Study", "Kind", "Scans", "Values", "Unequal in float32", "Largest relative difference"], rows);
} finally {
  await server.stop();
  await rm(server.home, { recursive: true });
}
