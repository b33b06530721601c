import { PER_WAYTOTAL } from "../scans/sc-measure.ts";
import type { Scan, ScanSource } from "../scans/scan.ts";
import { ROWS_QUESTION } from "../scans/shape.ts";
import type { Findings } from "./findings.ts";
import type { Settings } from "./settings.ts";

/** What was learned from a scan, without its values. */
export type ScanEvidence = Omit<Scan, "values"> & Pick<ScanSource, "kind" | "file">;

/** Correlations computed in floating point pass one by this much. */
const LARGEST_R = 1 + 1e-6;
/** The z of the largest correlation below one that a double can hold is 18.7. */
const LARGEST_Z = 19;
/** No two regions correlate at more than 0.99999, so values beyond this are doubtful as z. */
const LARGEST_USUAL_Z = 6;

const beyond =
  (limit: number) =>
  (scan: ScanEvidence): boolean =>
    (scan.peak ?? 0) > limit;
const reaches = (scan: ScanEvidence): string => `${scan.file}: its values reach ${scan.peak?.toPrecision(3)}`;

const MIXED =
  "as with Fisher's z, but other FC in the study looks like r. A column fc_measure can give each file's measure. Which is all of it?";

function guessFcMeasure(scans: ScanEvidence[], stored: string | undefined, findings: Findings): string {
  const outside = scans.filter(beyond(LARGEST_R));
  const ask = (prompt: string): string => {
    findings.ask({ key: "fcMeasure", prompt, options: ["r", "z"] });
    return "z";
  };
  const uneven = scans.find(({ diagonal }) => diagonal === "varying");
  if (uneven) {
    return ask(
      `${uneven.file}: its diagonal is uneven, as that of covariances is, which cannot be imported. Is it a correlation?`,
    );
  }
  if (outside.length === 0) {
    const [ones, infinite] = ["one", "infinite"].map((mark) =>
      scans.find(({ diagonal }) => diagonal === mark),
    );
    if (stored === "z" && ones)
      return ask("The study's FC is Fisher's z, but these matrices look like r. Which are they?");
    if (infinite && (ones || stored === "r"))
      return ask(`${infinite.file}: its diagonal is infinite, ${MIXED}`);
    if (stored !== "z" && !infinite) {
      findings.note(
        "reading",
        "FC was read as Pearson's r, as all its values lie within ±1. If it is Fisher's z, say --set fcMeasure=z.",
      );
      return "r";
    }
    const reason = infinite ? "as its diagonal is infinite" : "like the rest of the study";
    findings.note("reading", `FC was read as Fisher's z, ${reason}.`);
    return "z";
  }
  const doubtful = outside.find(beyond(LARGEST_USUAL_Z));
  if (doubtful)
    return ask(
      `${reaches(doubtful)}, and it may hold covariances or test statistics, which cannot be imported. Is it a correlation?`,
    );
  // A diagonal of ones is the mark of r, and one stray file must not turn a whole study into z.
  const likeR = scans.find((scan) => scan.diagonal === "one" && !beyond(LARGEST_R)(scan));
  const stray = 10 * outside.length < scans.length && scans.some(({ diagonal }) => diagonal !== "infinite");
  if (likeR || stored === "r" || stray) return ask(`${reaches(outside[0])}, ${MIXED}`);
  findings.note("reading", "FC was read as Fisher's z, as its values pass ±1.");
  return "z";
}

function requireAgreement(scans: ScanEvidence[], settings: Settings, findings: Findings): void {
  const differing = (
    some: ScanEvidence[],
    key: "rows" | "uncheckedOrder" | "measure",
  ): string | undefined => {
    const [first, ...rest] = some.filter((scan) => scan[key] !== undefined);
    const other = rest.find((scan) => scan[key] !== first[key]);
    return other && `${first.file} and ${other.file}`;
  };
  const orientations = differing(
    scans.filter(({ orderedBy }) => orderedBy === "position"),
    "rows",
  );
  if (orientations && !settings.timeseriesRows) {
    findings.ask({
      ...ROWS_QUESTION,
      prompt: `${orientations} fit the atlas in opposite directions, so one may be on another atlas. What are the rows?`,
    });
  }
  const orders = differing(scans, "uncheckedOrder");
  if (orders) {
    findings.refuse(
      `${orders} list different coordinates, and the atlas has none to put them in order by. Give the atlas table the columns x, y and z.`,
    );
  }
  const measures = differing(
    scans.filter(({ kind }) => kind === "sc"),
    "measure",
  );
  if (measures)
    findings.refuse(
      `${measures} hold different measures of SC, which cannot be compared. Import them as two studies.`,
    );
}

/** Gives every scan its measure, judged over the whole study. `stored` has the measures that it holds already. */
export function settleMeasures(
  scans: ScanEvidence[],
  stored: { sc?: string; fc?: string },
  settings: Settings,
  findings: Findings,
): void {
  const ofKind = (wanted: string): ScanEvidence[] => scans.filter(({ kind }) => kind === wanted);
  for (const scan of ofKind("timeseries")) scan.measure = "signal";
  // Whatever the user calls them, shares must not pass for the counts of scans that lack a waytotal.
  for (const scan of ofKind("sc").filter(({ measure }) => measure !== PER_WAYTOTAL))
    scan.measure = settings.scMeasure ?? scan.measure ?? stored.sc ?? "weight";
  const otherSc = ofKind("sc").find(({ measure }) => stored.sc !== undefined && measure !== stored.sc);
  if (otherSc)
    findings.refuse(
      `${otherSc.file}: it holds ${otherSc.measure}, but the study's SC is ${stored.sc}. Import it as another study.`,
    );

  const undeclared = ofKind("fc").filter(({ measure }) => measure === undefined);
  const measure =
    settings.fcMeasure ??
    (undeclared.length > 0 ? guessFcMeasure(undeclared, stored.fc, findings) : undefined);
  for (const scan of ofKind("fc")) {
    if (scan.measure && settings.fcMeasure && scan.measure !== settings.fcMeasure) {
      findings.refuse(
        `${scan.file}: it is known to hold ${scan.measure}, but fcMeasure says ${settings.fcMeasure}. Leave that setting out.`,
      );
    }
    scan.measure ??= measure;
    if (beyond(scan.measure === "r" ? LARGEST_R : LARGEST_Z)(scan)) {
      findings.refuse(
        `${reaches(scan)}, which ${scan.measure === "r" ? "Pearson's r" : "Fisher's z"} cannot. Check the file and fcMeasure; write n/a for missing values.`,
      );
    }
  }
  requireAgreement(scans, settings, findings);
}
