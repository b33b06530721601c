const IDENTIFIED = [
  "Atlas",
  "Study",
  "Participant",
  "Visit",
  "Measurement",
  "Cohort",
  "Network",
  "Job",
  "Artifact",
  "Token",
  "AuditEntry",
];

function unique(name: string, label: string, ...keys: string[]): string {
  const properties = keys.map((key) => `n.${key}`).join(", ");
  return `CREATE CONSTRAINT ${name} IF NOT EXISTS FOR (n:${label}) REQUIRE (${properties}) IS UNIQUE`;
}

export const initial: string[] = [
  ...IDENTIFIED.map((label) => unique(`${label.toLowerCase()}_id`, label, "id")),
  unique("study_name", "Study", "name"),
  unique("saved_cohort_name", "Cohort", "savedName"),
  unique("participant_in_study", "Participant", "studyId", "participantId"),
  unique("visit_in_study", "Visit", "studyId", "participantId", "name"),
  unique("token_name", "Token", "name"),
  unique("token_hash", "Token", "hash"),
  "CREATE INDEX job_state IF NOT EXISTS FOR (n:Job) ON (n.state)",
];
