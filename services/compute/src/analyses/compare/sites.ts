import { disagreementAcrossSites } from "@commissure/science/comparability/signatures";
import type { ContrastModel } from "@commissure/science/edge-model/contrast";
import { groupRows, type Variable } from "@commissure/science/statistics/design";
import { type Frame, variableOf } from "../../models/frame.ts";
import { counted, listed } from "../../models/wording.ts";
import type { Check, DraftCheck, Side } from "./check.ts";

/** A cohort needs this many visits at sites that the first cohort also has. */
const FEWEST_AT_SHARED_SITES = 5;
/** Random halves of a real multi-site study stay below this. */
const MOST_DISAGREEMENT = 1.25;
/** Any two studies may have a "site 1" or an "A". */
const PLACEHOLDER = /^(site|scanner|cent(er|re))?[\s_-]*(\d+|[a-z])?$/i;

/** Cohorts from separate studies can meet only at sites of the same name. */
export function siteVariable(frame: Frame, acrossStudies: boolean, sameScanners: boolean): Variable {
  if (!acrossStudies) return variableOf(frame, "site");
  const own = variableOf(frame, "site").values;
  return {
    name: "site",
    values: frame.visits.map(({ site }, row) => site?.toLowerCase() ?? (sameScanners ? "" : own[row])),
  };
}

interface Evidence {
  sides: Side[];
  site: Variable;
  /** Whether sites of the same name in different studies still have to prove that they are one scanner. */
  inDoubt: boolean;
  sampledEdges: Float32Array[];
  /** For each cohort after the first, its contrast with the first; null where site leaves nothing of it. */
  models: (ContrastModel | null)[];
}

export function siteCheck({ sides, site, inDoubt, sampledEdges, models }: Evidence): DraftCheck {
  const verdict = (status: Check["status"], detail: string): Check => ({ check: "site", status, detail });
  const declare =
    "If the studies did use the same scanners, give their sites the same names and set sameScanners=true.";
  const sitesOf = ({ rows }: Side): Set<unknown> => new Set(rows.map((row) => site.values[row]));
  const [first, ...others] = sides;
  for (const [at, other] of others.entries()) {
    const shared = sitesOf(first).intersection(sitesOf(other));
    const pair = listed([first.name, other.name]);
    const fewest = Math.min(
      ...[first, other].map(({ rows }) => rows.filter((row) => shared.has(site.values[row])).length),
    );
    if (fewest < FEWEST_AT_SHARED_SITES) {
      const how = shared.size === 0 ? "have no site in common" : `have almost no visits at the same sites`;
      return verdict(
        "fail",
        `${pair} ${how}, so cohort cannot be told from scanner.${inDoubt ? ` ${declare}` : ""}`,
      );
    }
    const model = models[at];
    if (!inDoubt || !model) continue;
    const disagreement = disagreementAcrossSites(
      sampledEdges,
      model,
      groupRows(site.values).filter(([row]) => shared.has(site.values[row])),
    );
    if (disagreement > MOST_DISAGREEMENT) {
      return verdict(
        "fail",
        `${pair} have sites of the same names, but differ in another way at each, as different scanners would. ${declare}`,
      );
    }
    if (Number.isNaN(disagreement) && [...shared].every((name) => PLACEHOLDER.test(String(name)))) {
      return verdict(
        "fail",
        `${pair} share only a site name that any study might use, so cohort cannot be told from scanner. ${declare}`,
      );
    }
  }
  const count = groupRows(site.values).length;
  const assumption = inDoubt ? " Sites of the same name were taken to be the same scanner." : "";
  if (count === 1) return verdict("pass", `All visits come from one site.${assumption}`);
  return {
    ...verdict("adjusted", `The visits come from ${counted(count, "site")}.${assumption}`),
    adjustment: "Cohorts were compared within sites.",
  };
}
