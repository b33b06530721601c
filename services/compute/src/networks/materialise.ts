import { hash } from "node:crypto";
import { discardCohortsByPrefix, saveWholeStudyCohort } from "@commissure/graph-db/cohorts";
import type { Database } from "@commissure/graph-db/database";
import type { Cohort, Network, Study, Visit } from "@commissure/graph-db/model";
import { findNetworks } from "@commissure/graph-db/networks/find";
import { studyRevision } from "@commissure/graph-db/studies";
import { RequestError } from "../errors.ts";
import type { ComputeService } from "../service.ts";
import type { NetworkInput } from "./job.ts";

const shortHash = (...parts: unknown[]): string => hash("sha256", JSON.stringify(parts)).slice(0, 32);

const meanPrefix = (study: Study): string => `mean-${study.id}-`;

/** A study's means hang on an unsaved cohort of all its visits, which is replaced when the visits change. */
export async function meanCohortId(db: Database, study: Study): Promise<string> {
  return meanPrefix(study) + shortHash(await studyRevision(db, study.id));
}

/** The network of a visit, or of a study's or cohort's mean, at a density. It is made once and then kept. */
export async function materialiseNetwork(
  db: Database,
  compute: ComputeService,
  { subject, density, createdBy }: { subject: Visit | Study | Cohort; density: number; createdBy: string },
): Promise<Network> {
  if (!(density > 0 && density <= 1))
    throw new RequestError("A density is a share above 0 and at most 1, such as 0.1 for 10%.");
  const study = "atlasId" in subject ? subject : undefined;
  const isVisit = "participantKey" in subject;
  const ownerId = study ? await meanCohortId(db, study) : subject.id;
  const input: NetworkInput = {
    networkId: shortHash(ownerId, density),
    owner: { label: isVisit ? "Visit" : "Cohort", id: ownerId },
    density,
  };
  const [known] = await findNetworks(db, [input.networkId]);
  if (known) return known;

  const studyIds = isVisit ? [subject.studyId] : "studyIds" in subject ? subject.studyIds : [subject.id];
  const title = isVisit ? "A visit's network" : `The mean network of ${subject.name}`;
  const job = await compute.submit(
    { kind: "network", title, studyIds, input, createdBy },
    async (transaction) => {
      if (!study) return;
      await discardCohortsByPrefix(transaction, meanPrefix(study), ownerId);
      const createdAt = new Date().toISOString();
      await saveWholeStudyCohort(transaction, {
        id: ownerId,
        name: study.name,
        saved: false,
        studyIds,
        selection: null,
        createdAt,
      });
    },
  );
  await compute.finished(job.id);
  return (await findNetworks(db, [input.networkId]))[0];
}
