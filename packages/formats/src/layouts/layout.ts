import type { Reading } from "../import/request.ts";
import type { PeopleTable } from "../participants/people-table.ts";
import type { ScanSource } from "../scans/scan.ts";

/** The scans that a layout found, and the tables that come with them. */
export interface Found {
  /** For the preview, such as "XCP-D folder". */
  layout: string;
  scans: ScanSource[];
  manifest?: PeopleTable;
  /** A single file, whose arrays may say what they are and may come with lists such as `age`. */
  container?: string;
  participantsFile?: string;
  /** BIDS tables of one participant's visits. */
  sessionsFiles?: string[];
  /** True where every scan is surely a person's, even if no table lists them. */
  allArePeople?: boolean;
  preprocessing?: Record<string, string>;
}

/** Gives undefined where the files are not laid out its way. It also runs in the browser, so it reads no matrix. */
export type Layout = (reading: Reading) => Promise<Found | undefined>;
