import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { waitFor } from "./process.ts";
import type { TestServer } from "./server.ts";

/** Tests on the public studies run only where `COMMISSURE_TEST_DATA` names the folder of their archives. */
export const hasRealData = Boolean(process.env.COMMISSURE_TEST_DATA);

const set = (...settings: string[]): string[] => settings.flatMap((setting) => ["--set", setting]);

/** The arguments of `commissure import` for each study, as `docs/importing.md` gives them. */
const COMMANDS = {
  "nki-rockland": (root: string): string[] => [
    join(root, "NKI_Rockland"),
    ...["--participants", join(root, "derived/participants.csv")],
    ...set("scMeasure=count"),
  ],
  "ucla-autism": (root: string): string[] => [
    join(root, "UCLA_Autism"),
    ...["--atlas", "power264", "--participants", join(root, "SubjectsData/UCLA_Autism")],
    ...set("scFiles={participant}_DTI_connectivity_matrix_file.txt", "scMeasure=count"),
    ...set("fcFiles={participant}_rsfMRI_connectivity_matrix_file.txt"),
    ...set("matchIds=prefix", "repeatedRows=merge", "exclude=All_*", "ageColumn=upload_data.age_range_min"),
    ...set("preprocessing.globalSignalRegression=yes"),
  ],
  "abide-aal": (root: string): string[] => [
    root,
    ...["--atlas", "aal116", "--participants", join(root, "Phenotypic_V1_0b_preprocessed1.csv")],
    ...set("timeseriesFiles={participant}_rois_aal.1D", "sexCodes=1:male,2:female"),
    ...set("preprocessing.globalSignalRegression=yes"),
  ],
  "cni-aal": (root: string): string[] => [
    root,
    ...["--atlas", "aal116", "--participants", join(root, "SupportingInfo/phenotypic_training.csv")],
    ...set("timeseriesFiles={participant}/timeseries_aal.csv", "preprocessing.globalSignalRegression=no"),
  ],
};

export type RealStudy = keyof typeof COMMANDS;

export function importArguments(name: RealStudy, root: string): string[] {
  return COMMANDS[name](root);
}

/** Test files run in processes of their own, so the first to make the folder does the work, and the rest wait. */
async function once(folder: string, work: () => Promise<unknown>): Promise<void> {
  const outcome = join(folder, "outcome");
  await mkdir(join(folder, ".."), { recursive: true });
  if (
    await mkdir(folder).then(
      () => true,
      () => false,
    )
  ) {
    await writeFile(`${outcome}.new`, await work().then(() => "", String));
    await rename(`${outcome}.new`, outcome);
  }
  await waitFor(() => existsSync(outcome), 280);
  const failure = await readFile(outcome, "utf8");
  if (failure) throw new Error(failure);
}

/** Unpacks a study, or the samples in `formats`, below `parent`, and gives its folder. */
export async function unpackRealData(parent: string, name: RealStudy | "formats"): Promise<string> {
  const folder = join(parent, "test-data", name);
  await once(folder, async () => {
    for (const part of name === "abide-aal" ? ["-part1", "-part2"] : [""]) {
      const archive = join(process.env.COMMISSURE_TEST_DATA ?? "", `${name}${part}.tar.xz`);
      await promisify(execFile)("tar", ["-xJf", archive, "-C", folder]);
    }
  });
  return join(folder, name);
}

/** Imports a public study once per server, and gives the study's name. Tests share it, so must not change it. */
export async function realStudy(server: TestServer, name: RealStudy): Promise<string> {
  await once(join(server.home, "test-data", `${name}-imported`), async () => {
    const root = await unpackRealData(server.home, name);
    await server.json("import", ...importArguments(name, root), "--study", name);
  });
  return name;
}
