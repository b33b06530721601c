import type { Database } from "@commissure/graph-db/database";
import { latestRunOnWholeStudy } from "@commissure/graph-db/runs";
import type { QualityFlag } from "../../cohorts/criteria.ts";
import { readResult } from "../../results/stored-table.ts";
import type { Table } from "../../results/table.ts";

export interface StoredFlag {
  visitId: string;
  modality: string;
  flag: QualityFlag;
  detail: string;
}

/** The newest check of exactly the scans that a study has now, if there is one. */
export function currentQualityRun(db: Database, studyId: string): Promise<string | undefined> {
  return latestRunOnWholeStudy(db, "quality", studyId);
}

export async function readFlags(db: Database, runId: string): Promise<StoredFlag[]> {
  return flagsIn((await readResult<Table>(db, runId, "table", "flags")) as Table);
}

export function flagsIn({ columns, visitIds = [] }: Table): StoredFlag[] {
  const values = Object.fromEntries(columns.map((column) => [column.name, column.values as string[]]));
  return visitIds.map((visitId, row) => ({
    visitId,
    modality: values.modality[row],
    flag: values.flag[row] as QualityFlag,
    detail: values.detail[row],
  }));
}
