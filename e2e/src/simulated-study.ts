import {
  type StudyFolder,
  type StudyFolderDesign,
  writeSimulatedStudy,
} from "@commissure/compute/demo/write-study";
import { temporaryFolder } from "./process.ts";
import type { TestServer } from "./server.ts";

/** Writes a simulated study and imports it by the command line. `spoil` may change its files first. */
export async function importSimulated(
  server: TestServer,
  name: string,
  design: StudyFolderDesign,
  spoil?: (folder: string, study: StudyFolder) => void,
): Promise<StudyFolder> {
  const folder = temporaryFolder();
  const study = await writeSimulatedStudy(folder, design);
  spoil?.(folder, study);
  await server.json(
    "import",
    study.manifest,
    "--study",
    name,
    "--atlas",
    study.atlas,
    "--set",
    "simulated=true",
  );
  return study;
}
