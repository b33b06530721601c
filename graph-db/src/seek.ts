/**
 * Matches by id, for labels that can grow large. Neo4j samples its indexes only every ten seconds. A plan made
 * while one still counts as empty scans all of it for each id, so the seek is demanded.
 */

export function byId(variable: string, label: string, id: string): string {
  return `MATCH (${variable}:${label} {id: ${id}}) USING INDEX SEEK ${variable}:${label}(id)`;
}

/** `ids` is a list. Further conditions can follow with `AND`. */
export function byIds(variable: string, label: string, ids: string): string {
  return `MATCH (${variable}:${label}) USING INDEX SEEK ${variable}:${label}(id) WHERE ${variable}.id IN ${ids}`;
}
