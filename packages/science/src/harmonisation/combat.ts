import { DataError } from "../errors.ts";
import { designFromColumns } from "../statistics/design.ts";
import { addCovariateEffects } from "./covariate-effects.ts";
import { shrinkSiteEffects } from "./empirical-bayes.ts";
import { regressOnSites } from "./site-regression.ts";

export interface CombatData {
  /** One array of features per visit; NaN is missing. */
  rows: Float32Array[];
  sites: string[];
  /** Numeric columns whose effects are kept, one value per visit. In prediction, never the target. */
  covariates?: { name: string; values: Float64Array }[];
}

export interface CombatModel {
  /** For each site and feature, a value becomes `scale · value + shift + (1 − scale) · covariate effect`. */
  sites: Map<string, { scale: Float32Array; shift: Float32Array }>;
  /** Sites of one person, whose site effect cannot be told from the person. They stay as they are. */
  onePersonSites: string[];
  /** For each covariate, its slope on every feature. */
  slopes: Float64Array[];
}

/**
 * ComBat (Johnson et al. 2007) with parametric priors. `people` names the person behind each visit, where
 * some have several. Constant features pass through unchanged.
 */
export function fitCombat({ rows, sites, covariates = [] }: CombatData, people?: string[]): CombatModel {
  const bySite = Map.groupBy(sites.keys(), (row) => sites[row]);
  const onePersonSites = [...bySite]
    .filter(([, members]) => new Set(members.map((row) => people?.[row] ?? row)).size < 2)
    .map(([site]) => site);
  for (const site of onePersonSites) bySite.delete(site);
  const groups = [...bySite.values()];
  if (groups.length === 0) return { sites: new Map(), onePersonSites, slopes: [] };
  refuseConfounded(groups, covariates);

  const fit = regressOnSites(
    rows,
    groups,
    covariates.map((covariate) => covariate.values),
  );
  const adjustments = [...bySite.keys()].map((site, index) => {
    const { location, variance } = shrinkSiteEffects(fit, fit.sites[index]);
    const scale = new Float32Array(location.length).fill(1);
    const shift = new Float32Array(location.length);
    for (let feature = 0; groups.length > 1 && feature < scale.length; feature++) {
      if (!(variance[feature] > 0)) continue;
      scale[feature] = 1 / Math.sqrt(variance[feature]);
      const centre = fit.grandMean[feature];
      shift[feature] = centre - scale[feature] * (centre + location[feature] * fit.pooledSd[feature]);
    }
    return [site, { scale, shift }] as const;
  });
  return { sites: new Map(adjustments), onePersonSites, slopes: fit.slopes };
}

function refuseConfounded(groups: number[][], covariates: NonNullable<CombatData["covariates"]>): void {
  const rows = groups.flat();
  const siteOf = groups.flatMap((members, site) => members.map(() => site));
  const { dropped } = designFromColumns(rows.length, [
    ...groups.slice(1).map((_, site) => ({
      name: "site",
      term: "site",
      values: Float64Array.from(siteOf, (own) => Number(own === site)),
    })),
    ...covariates.map(({ name, values }) => ({
      name,
      term: name,
      values: Float64Array.from(rows, (row) => values[row]),
    })),
  ]);
  if (dropped.length > 0) {
    throw new DataError(
      `ComBat cannot keep "${dropped[0].name}", because it does not vary apart from site. Analyse the sites separately.`,
    );
  }
}

/**
 * Harmonises into `into`, which may be the data's own rows; by default, into a copy. Visits from a site that
 * the model has no estimate for stay as they are, and `unadjustedSites` names those sites.
 */
export function applyCombat(
  model: CombatModel,
  { rows, sites, covariates = [] }: CombatData,
  into: Float32Array[] = rows.map((row) => new Float32Array(row.length)),
): { rows: Float32Array[]; unadjustedSites: string[] } {
  const unadjusted = new Set<string>();
  const kept = new Float64Array(rows[0]?.length ?? 0);
  for (const [index, row] of rows.entries()) {
    const site = model.sites.get(sites[index]);
    if (site) {
      kept.fill(0);
      addCovariateEffects(
        kept,
        model.slopes,
        covariates.map(({ values }) => values[index]),
      );
      adjustRow(row, site.scale, site.shift, kept, into[index]);
    } else {
      unadjusted.add(sites[index]);
      into[index].set(row);
    }
  }
  return { rows: into, unadjustedSites: [...unadjusted] };
}

function adjustRow(
  row: Float32Array,
  scale: Float32Array,
  shift: Float32Array,
  kept: Float64Array,
  out: Float32Array,
): void {
  for (let f = 0, count = row.length; f < count; f++)
    out[f] = scale[f] * row[f] + shift[f] + (1 - scale[f]) * kept[f];
}
