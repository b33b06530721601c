import { AtlasResolver } from "../atlases/atlas.resolver.ts";
import { CypherResolver } from "../cypher/cypher.resolver.ts";
import { JobResolver } from "../jobs/job.resolver.ts";
import { NetworkResolver } from "../networks/network.resolver.ts";
import { AnalysisResolver } from "../runs/analysis.resolver.ts";
import { ResultTableResolver, RunTablesResolver } from "../runs/result-table.resolver.ts";
import { RunResolver } from "../runs/run.resolver.ts";
import { CohortResolver } from "../studies/cohort.resolver.ts";
import { ParticipantResolver } from "../studies/participant.resolver.ts";
import { StudyResolver } from "../studies/study.resolver.ts";
import { VisitResolver } from "../studies/visit.resolver.ts";
import { TokenResolver } from "../tokens/token.resolver.ts";

/** Every resolver class. A new feature is one line here. */
export const RESOLVERS = [
  AtlasResolver,
  StudyResolver,
  ParticipantResolver,
  VisitResolver,
  CohortResolver,
  NetworkResolver,
  JobResolver,
  AnalysisResolver,
  RunResolver,
  RunTablesResolver,
  ResultTableResolver,
  TokenResolver,
  CypherResolver,
] as const;
