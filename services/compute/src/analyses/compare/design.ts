import { formulaColumns, type Term, termName } from "@commissure/science/edge-model/formula";
import { type DesignColumn, groupRows, type Variable } from "@commissure/science/statistics/design";
import type { Findings } from "../../models/findings.ts";
import { covariateVariable } from "../../models/frame.ts";
import { contrastModel, type NamedContrast } from "../edge-model/contrasts.ts";
import type { Parameters } from "./parameters.ts";
import type { People } from "./people.ts";
import { siteVariable } from "./sites.ts";

export interface ComparisonDesign {
  /** The studies that every cohort draws on. */
  commonStudies: Set<string>;
  site: Variable;
  severalSites: boolean;
  formula: string;
  /** The model apart from site. */
  columns: DesignColumn[];
  /** Each later cohort against the first; null where the rest of the model leaves nothing of it. */
  contrasts(site: Variable | null): (NamedContrast | null)[];
}

/** From this many visits, age is adjusted for as a curve. */
const VISITS_FOR_CURVE = 100;

/** In a replication, the contrasts take their names from `earlier`. */
export function designComparison(
  { frame, sides, covariates }: People,
  { robust, sameScanners }: Parameters,
  earlier?: Findings,
): ComparisonDesign {
  const { visits } = frame;
  const commonStudies = sides
    .map(({ rows }) => new Set(rows.map((row) => visits[row].studyId)))
    .reduce((all, own) => all.intersection(own));
  const site = siteVariable(frame, commonStudies.size === 0, sameScanners);
  const severalSites = groupRows(site.values).length > 1;
  const terms = covariates.map(
    (column): Term => [
      { column, form: column === "age" && visits.length >= VISITS_FOR_CURVE ? "spline" : "plain" },
    ],
  );
  const adjustments = formulaColumns(terms, (column) => covariateVariable(frame, column));
  const indicators = sides.slice(1).map(({ name, rows }) => {
    const values = new Float64Array(visits.length);
    for (const row of rows) values[row] = 1;
    return { name: `${name} − ${sides[0].name}`, term: "cohort", values };
  });
  return {
    commonStudies,
    site,
    severalSites,
    formula: ["cohort", ...terms.map(termName), ...(severalSites ? ["site"] : [])].join(" + "),
    columns: [...indicators, ...adjustments],
    contrasts: (places) =>
      indicators.map((tested, at) => {
        const others = [...adjustments, ...indicators.toSpliced(at, 1)];
        const model = contrastModel(tested, others, { visits, site: places, robust });
        return model && { name: earlier?.effects[at]?.name ?? tested.name, per: "", model };
      }),
  };
}
