import { listed } from "../../models/wording.ts";

/** `fail` means that a difference between the cohorts could not be told from this, so none is reported. */
export type Status = "pass" | "adjusted" | "warning" | "fail";

export interface Check {
  check: string;
  status: Status;
  detail: string;
}

/** A check before the verdict. `adjustment` says how the test would deal with what was seen. */
export interface DraftCheck extends Check {
  adjustment?: string;
}

/** Once any check fails there is no test, so nothing may claim to be accounted for. */
export function concludeChecks(drafts: DraftCheck[]): Check[] {
  const ruledOut = drafts.some(({ status }) => status === "fail");
  return drafts.map(({ check, status, detail, adjustment }) => ({
    check,
    status: ruledOut && status === "adjusted" ? "warning" : status,
    detail: adjustment && !ruledOut ? `${detail} ${adjustment}` : detail,
  }));
}

/** A cohort, and its rows among the visits being compared. */
export interface Side {
  name: string;
  rows: number[];
}

/** "0.01 in abide and 0.29 in cni". */
export function inEach(sides: Side[], describe: (side: Side, position: number) => string): string {
  return listed(sides.map((side, position) => `${describe(side, position)} in ${side.name}`));
}

export function spanOf(values: number[]): number {
  return Math.max(...values) - Math.min(...values);
}
