import type { Database } from "./database.ts";
import type { Job, JobState, Json } from "./model.ts";
import { inScope, type Page, type Scope, SLICE, type Slice } from "./page.ts";
import { discard } from "./trash.ts";

export type NewJob = Pick<Job, "id" | "kind" | "title" | "studyIds" | "input" | "createdBy">;

type StoredJob = Omit<Job, "input" | "output"> & { input: string; output: string | null };

const JOB = `job {.id, .kind, .title, .state, .studyIds, .input, .output, .error, .fraction, .stage, .stale,
  .createdBy, .createdAt, .startedAt, .finishedAt} AS job`;

/** Cypher reads without locks, so a change of state takes the node's write lock before it looks. */
const LOCK = "SET job.lock = true REMOVE job.lock WITH job";

function toJobs(rows: { job: StoredJob }[]): Job[] {
  return rows.map(({ job }) => ({
    ...job,
    input: JSON.parse(job.input),
    output: JSON.parse(job.output ?? "null"),
  }));
}

const now = (): string => new Date().toISOString();

export function isFinished(job: Job): boolean {
  return job.state !== "queued" && job.state !== "running";
}

export async function createJob(db: Database, job: NewJob): Promise<Job> {
  const properties = { ...job, input: JSON.stringify(job.input), createdAt: now() };
  const rows = await db.write<{ job: StoredJob }>(
    `MERGE (job:Job {id: $properties.id})
     ON CREATE SET job = $properties, job.state = 'queued', job.fraction = 0.0, job.stage = 'Waiting'
     RETURN ${JOB}`,
    { properties },
  );
  return toJobs(rows)[0];
}

export async function findJobs(db: Database, ids: readonly string[]): Promise<Job[]> {
  return toJobs(await db.read(`MATCH (job:Job) WHERE job.id IN $ids RETURN ${JOB}`, { ids }));
}

export interface JobFilter {
  scope: Scope;
  kind?: string | null;
  states?: JobState[] | null;
  studyId?: string | null;
  analysis?: string | null;
}

/** Newest first. */
export async function pageOfJobs(db: Database, filter: JobFilter, slice: Slice): Promise<Page<Job>> {
  const { scope, kind = null, states = null, studyId = null, analysis = null } = filter;
  const parameters = { scope, kind, states, studyId, analysis, ...slice };
  const match = `MATCH (job:Job) WHERE ${inScope("job")} AND ($kind IS NULL OR job.kind = $kind)
    AND ($states IS NULL OR job.state IN $states) AND ($studyId IS NULL OR $studyId IN job.studyIds)
    AND ($analysis IS NULL OR job.analysis = $analysis)`;
  const [rows, [{ total }]] = await Promise.all([
    db.read<{ job: StoredJob }>(
      `${match} RETURN ${JOB} ORDER BY job.createdAt DESC, job.id ${SLICE}`,
      parameters,
    ),
    db.read<{ total: number }>(`${match} RETURN count(job) AS total`, parameters),
  ]);
  return { items: toJobs(rows), total };
}

/** Queued jobs, and those running or interrupted, oldest first. */
export async function unfinishedJobs(db: Database): Promise<Job[]> {
  return toJobs(
    await db.read(
      `MATCH (job:Job) WHERE job.state IN ['queued', 'running'] RETURN ${JOB} ORDER BY job.createdAt`,
    ),
  );
}

/** Sets `changes` on a job that has not finished, and tells whether it did. */
async function change(db: Database, id: string, changes: object): Promise<boolean> {
  const rows = await db.write(
    `MATCH (job:Job {id: $id}) ${LOCK} WHERE job.state IN ['queued', 'running'] SET job += $changes RETURN job.id`,
    { id, changes },
  );
  return rows.length > 0;
}

export function startJob(db: Database, id: string): Promise<boolean> {
  return change(db, id, { state: "running", stage: "Starting", startedAt: now() });
}

export function recordProgress(db: Database, id: string, fraction: number, stage: string): Promise<boolean> {
  return change(db, id, { fraction, stage });
}

export function failJob(db: Database, id: string, error: string): Promise<boolean> {
  return change(db, id, { state: "failed", stage: "Failed", error, finishedAt: now() });
}

export function cancelJob(db: Database, id: string): Promise<boolean> {
  return change(db, id, { state: "cancelled", stage: "Cancelled", finishedAt: now() });
}

/** Marks the job succeeded and runs `publish` in one transaction, unless it was cancelled first. */
export function succeedJob(
  db: Database,
  id: string,
  output: Json,
  publish?: (transaction: Database) => Promise<void>,
): Promise<void> {
  return db.transaction(async (transaction) => {
    const done = { state: "succeeded", stage: "Done", fraction: 1, finishedAt: now() };
    if (await change(transaction, id, { ...done, output: JSON.stringify(output) }))
      await publish?.(transaction);
  });
}

/** Discards what one job staged and did not publish or, without an id, what any job did. Publishing removes `STAGED`. */
export function discardStaged(db: Database, id?: string): Promise<void> {
  return discard(db, `MATCH (:Job ${id ? "{id: $id}" : ""})-[:STAGED]->(node)`, { id: id ?? null });
}
