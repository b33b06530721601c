import type { Database } from "../database.ts";
import type { Layer } from "../model.ts";
import { inScope, type Scope } from "../page.ts";
import { ATTRIBUTE_PREFIX } from "./write.ts";

export interface ConvergenceQuery {
  atlasId: string;
  term: string;
  modality: Layer;
  /** 1 for edges that rise with the term, −1 for those that fall. */
  sign: number;
  studies: number;
  scope: Scope;
}

export interface ConvergentEdge {
  source: number;
  target: number;
  /** For each study, the newest run that found the edge. */
  findings: { studyId: string; runId: string; estimate: number; se: number; q: number }[];
}

const attribute = (name: string): string => `network.\`${ATTRIBUTE_PREFIX}${name}\``;

/**
 * The pairs with a finding of one sign in enough separate studies. A curve can be significant with no net
 * change, so the estimate must also lie two standard errors from zero.
 */
export function convergentEdges(db: Database, query: ConvergenceQuery): Promise<ConvergentEdge[]> {
  return db.read(
    `MATCH (run:Run)-[:LEARNED]->(network:Network {atlasId: $atlasId})
     WHERE run.stale IS NULL AND ${inScope("network")} AND ${attribute("studyId")} IS NOT NULL
       AND ${attribute("term")} = $term AND ${attribute("modality")} = $modality
     MATCH (network)-[:HAS_NODE]->(a)-[effect:EFFECT]->(b) WHERE $sign * effect.weight > 2 * effect.se
     WITH a.region AS source, b.region AS target, ${attribute("studyId")} AS studyId, run, effect
     ORDER BY run.finishedAt DESC
     WITH source, target, studyId, head(collect({
       studyId: studyId, runId: run.id, estimate: effect.weight, se: effect.se, q: effect.q
     })) AS finding
     WITH source, target, collect(finding) AS findings WHERE size(findings) >= $studies
     RETURN source, target, findings
     ORDER BY size(findings) DESC, reduce(z = 0.0, each IN findings | z + abs(each.estimate / each.se)) DESC, source, target`,
    { ...query },
  );
}
