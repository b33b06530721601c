import { FormatError } from "../errors.ts";
import type { ScanSource } from "../scans/scan.ts";
import type { Layout } from "./layout.ts";

const RESULTS = /(?:^|\/)resultsROI_(?:(Subject\d+)_)?Condition(\d+)\.mat$/;

/** CONN's first-level ROI-to-ROI results: a stack for each condition, and the same again by subject. */
export const connResults: Layout = async ({ tree, path, settings, findings }) => {
  const all = (path ? [path] : await tree.list()).flatMap((file) => {
    const match = RESULTS.exec(file);
    return match
      ? [{ file, subject: match[1] as string | undefined, condition: String(Number(match[2])) }]
      : [];
  });
  if (all.length === 0) return undefined;
  const conditions = [...new Set(all.map(({ condition }) => condition))];
  if (conditions.length > 1 && !settings.condition) {
    findings.ask({
      key: "condition",
      prompt: "Which of CONN's conditions should be imported?",
      options: conditions,
    });
  }
  const chosen = all.filter(
    ({ condition }) => !settings.condition || Number(condition) === Number(settings.condition),
  );
  if (chosen.length === 0) throw new FormatError(`CONN's conditions here are ${conditions.join(", ")}.`);
  const stacks = chosen.filter(({ subject }) => !subject);
  const scans = (stacks.length > 0 ? stacks : chosen).map(
    ({ file, subject }): ScanSource => ({
      kind: "fc",
      file,
      participant: subject,
      variable: "Z",
      measure: "z",
      stackAxis: "last",
      companions: {},
    }),
  );
  return { layout: "CONN results", scans, allArePeople: true, preprocessing: { pipeline: "CONN" } };
};
