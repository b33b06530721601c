import { RESOLVER_MODULES } from "../analyses/modules.ts";
import { AtlasResolver } from "../atlases/atlas.resolver.ts";
import { CohortCriteriaResolver } from "../cohorts/cohort-criteria.resolver.ts";
import { SelectionResolver } from "../cohorts/selection.resolver.ts";
import { CypherResolver } from "../cypher/cypher.resolver.ts";
import { DemoResolver } from "../demo/demo.resolver.ts";
import { EXPORT_RESOLVERS } from "../export/export.resolver.ts";
import { ImportResolver } from "../imports/import.resolver.ts";
import { JobResolver } from "../jobs/job.resolver.ts";
import { ConvergenceResolver } from "../models/convergence.resolver.ts";
import { MaterialiseResolver, StudyMeansResolver } from "../networks/materialise.resolver.ts";
import { NetworkResolver } from "../networks/network.resolver.ts";
import { AnalysisResolver } from "../runs/analysis.resolver.ts";
import { ResultTableResolver, RunTablesResolver } from "../runs/result-table.resolver.ts";
import { RunResolver } from "../runs/run.resolver.ts";
import { AgesResolver } from "../studies/ages.resolver.ts";
import { CohortResolver } from "../studies/cohort.resolver.ts";
import { ParticipantResolver } from "../studies/participant.resolver.ts";
import { StudyResolver } from "../studies/study.resolver.ts";
import { VisitResolver } from "../studies/visit.resolver.ts";
import { TokenResolver } from "../tokens/token.resolver.ts";
import { UploadResolver } from "../uploads/upload.resolver.ts";
import { WithdrawalResolver } from "../withdrawal/withdrawal.resolver.ts";

/** Every resolver class. A new feature is one line here, and an analysis needs none. */
export const RESOLVERS = [
  AtlasResolver,
  StudyResolver,
  ParticipantResolver,
  VisitResolver,
  CohortResolver,
  NetworkResolver,
  JobResolver,
  UploadResolver,
  ImportResolver,
  AnalysisResolver,
  RunResolver,
  RunTablesResolver,
  ResultTableResolver,
  AgesResolver,
  TokenResolver,
  CypherResolver,
  CohortCriteriaResolver,
  SelectionResolver,
  MaterialiseResolver,
  StudyMeansResolver,
  WithdrawalResolver,
  ...EXPORT_RESOLVERS,
  ConvergenceResolver,
  DemoResolver,
  ...RESOLVER_MODULES.flatMap(Object.values),
] as const;
