import { listed } from "../../models/wording.ts";

/** `fail` means that a difference between the cohorts could not be told from this, so none is reported. */
export type Status = "pass" | "adjusted" | "warning" | "fail";

export interface Check {
  check: string;
  status: Status;
  detail: string;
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
