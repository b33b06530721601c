import { hash } from "node:crypto";
import type { Plan } from "@commissure/formats/import/plan";
import type { Reading } from "@commissure/formats/import/request";
import type { Database } from "@commissure/graph-db/database";
import { withdrawnMarks } from "@commissure/graph-db/withdrawal";
import type { StoredStudy } from "../import/stored.ts";

/** Import takes `sub-01` and `01` for the same person, so they share a mark. */
export function withdrawalMark(studyId: string, participantId: string): string {
  return hash("sha256", `${studyId}\n${participantId.replace(/^sub-/, "")}`);
}

/** A lab's folder often still holds the files of someone who withdrew, and must not bring them back unasked. */
export async function leaveOutWithdrawn(
  db: Database,
  plan: Plan,
  { study, visits }: StoredStudy,
  { settings, findings }: Reading,
): Promise<void> {
  if (!study || settings.withdrawn) return;
  const marks = await withdrawnMarks(db, study.id);
  const enrolled = new Set(visits.map((visit) => visit.participantId));
  plan.visits = plan.visits.filter(({ participant }) => {
    if (enrolled.has(participant) || !marks.has(withdrawalMark(study.id, participant))) return true;
    findings.note(
      "warning",
      "People who were withdrawn from this study were left out. --set withdrawn=import takes them again.",
      participant,
    );
    return false;
  });
  if (plan.visits.length === 0)
    findings.refuse(
      "Everyone in these files was withdrawn from this study. --set withdrawn=import takes them again.",
    );
}
