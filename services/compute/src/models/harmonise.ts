import type { Visit } from "@commissure/graph-db/model";
import type { Outcomes } from "@commissure/science/edge-model/fit";
import { rowsOf } from "@commissure/science/edge-model/outcomes";
import { applyCombat, fitCombat } from "@commissure/science/harmonisation/combat";
import {
  type DesignColumn,
  designFromColumns,
  termColumns,
  type Variable,
} from "@commissure/science/statistics/design";
import type { JobContext } from "../jobs/context.ts";
import type { Task } from "../jobs/task.ts";

export const COMBAT_METHODS =
  "Sites were first harmonised with ComBat (Johnson et al., 2007), keeping the model's other terms; site stayed in the model, so that its degrees of freedom were counted.";

export const COMBAT_CITATION =
  "Johnson WE, Li C, Rabinovic A (2007). Adjusting batch effects in microarray expression data using empirical Bayes methods. Biostatistics 8:118-127.";

interface Harmonisation {
  outcomes: Outcomes;
  sites: string[];
  people: string[];
  covariates: DesignColumn[];
}

/** Local, because it rewrites the job's own copy of the values in shared memory. */
export const harmoniseTask: Task<Harmonisation, null, null> = {
  name: "models/harmonise",
  local: true,
  run({ outcomes, sites, people, covariates }): null {
    const data = { rows: rowsOf(outcomes), sites, covariates };
    applyCombat(fitCombat(data, people), data, data.rows);
    return null;
  },
};

/** Applies ComBat in place to outcomes on shared memory, keeping the columns that vary within sites. */
export async function harmonise(
  context: JobContext,
  outcomes: Outcomes,
  visits: Visit[],
  site: Variable,
  kept: DesignColumn[],
): Promise<void> {
  const { columns } = designFromColumns(visits.length, [...termColumns([site]), ...kept]);
  const shared = {
    outcomes,
    sites: Array.from(site.values, String),
    people: visits.map((visit) => visit.participantKey),
    covariates: kept.filter((column) => columns.includes(column)),
  };
  await context.map(harmoniseTask, shared, [null], { label: "Harmonising sites", share: 0.05 });
}
