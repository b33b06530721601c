import { SCAN_KINDS } from "../scans/scan.ts";
import type { Layout } from "./layout.ts";

const MAYBE_A_TABLE = /\.(tsv|csv|psv|tab|txt|dat|xls[xm]?|ods)$|(^|\/)[^./]*$/i;

/** One scan, named after its file, or a stack. Only its contents tell which, so that is settled later. */
export const singleFile: Layout = async ({ path, settings }) => {
  if (!path || (!settings.kind && MAYBE_A_TABLE.test(path))) return undefined;
  const byName = /\.pconn\.nii$/i.test(path)
    ? "fc"
    : /\.(ptseries\.nii|1d)$/i.test(path)
      ? "timeseries"
      : undefined;
  const declared = settings.kind ?? byName;
  const kinds = declared ? [declared] : SCAN_KINDS.filter((kind) => settings[`${kind}Variable`]);
  const scans = kinds.map((kind) => ({ kind, file: path, companions: {} }));
  return { layout: "single file", scans, container: path, allArePeople: true };
};
