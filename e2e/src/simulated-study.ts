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

/** Those of a study's visits that an analysis of the whole study keeps. */
export function stillVisits({ visits }: StudyFolder): StudyFolder["visits"] {
  return visits.filter(({ motion }) => motion <= 0.2);
}

/** Saves a cohort under the study's own name, with no limit on motion. */
export async function everyVisitOf(server: TestServer, study: string): Promise<{ cohort: string }> {
  await server.graphql(
    "mutation ($study: String!) { createCohort(name: $study, criteria: { studies: [$study], maxMotion: null }) { id } }",
    { study },
  );
  return { cohort: study };
}
