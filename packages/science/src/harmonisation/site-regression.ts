import { choleskyInPlace, choleskySolve } from "../linalg/cholesky.ts";
import { dot } from "../linalg/orthonormal.ts";
import { mean } from "../statistics/descriptive.ts";
import { addCovariateEffects } from "./covariate-effects.ts";

/** One entry per feature in each array. */
export interface SiteFit {
  count: Float64Array;
  /** The site's mean where all covariates are zero. */
  intercept: Float64Array;
  residualSquares: Float64Array;
}

export interface SiteRegression {
  sites: SiteFit[];
  slopes: Float64Array[];
  grandMean: Float64Array;
  /** Zero for a feature with nothing to harmonise. */
  pooledSd: Float64Array;
}

/** Least squares of every feature on the sites and covariates, each on the visits that have that feature. */
export function regressOnSites(
  rows: Float32Array[],
  groups: number[][],
  covariates: Float64Array[],
): SiteRegression {
  const featureCount = rows[0].length;
  const perFeature = (): Float64Array => new Float64Array(featureCount);
  const slopes = covariates.map(perFeature);
  const sites = groups.map((members) => ({
    count: perFeature().fill(members.length),
    intercept: perFeature(),
    residualSquares: perFeature(),
  }));

  // Covariates centred within sites are orthogonal to the sites, so the two parts can be solved apart.
  const complete = centreWithinSites(groups, covariates);
  const problem = { rows, groups, covariates, sites, slopes };
  for (const [site, members] of groups.entries()) {
    for (const row of members) addMoments(problem, complete, sites[site], row);
  }
  solveFeatures(problem, complete);
  const fitted = perFeature();
  for (const [site, members] of groups.entries()) {
    for (const row of members) addResiduals(problem, sites[site], row, fitted);
  }
  return pool(sites, slopes);
}

interface Problem extends Pick<SiteRegression, "sites" | "slopes"> {
  rows: Float32Array[];
  groups: number[][];
  covariates: Float64Array[];
}

/** Until `solveFeatures`, the intercepts hold the sites' means and the slopes hold cross-products. */
function addMoments({ rows, slopes }: Problem, { centred }: WithinSites, site: SiteFit, row: number): void {
  addRow(site.intercept, 1 / site.count[0], rows[row]);
  for (let k = 0; k < slopes.length; k++) addRow(slopes[k], centred[k][row], rows[row]);
}

function solveFeatures({ rows, groups, covariates, sites, slopes }: Problem, complete: WithinSites): void {
  const solution = new Float64Array(covariates.length);
  for (let feature = 0; feature < rows[0].length; feature++) {
    let within = complete;
    for (let k = 0; k < slopes.length; k++) solution[k] = slopes[k][feature];
    if (sites.some((site) => Number.isNaN(site.intercept[feature]))) {
      const observed = groups.map((members) => members.filter((row) => !Number.isNaN(rows[row][feature])));
      within = centreWithinSites(observed, covariates);
      solution.fill(0);
      for (const [site, members] of observed.entries()) {
        sites[site].count[feature] = members.length;
        sites[site].intercept[feature] = mean(members.map((row) => rows[row][feature])) || 0;
        for (const row of members) {
          for (let k = 0; k < slopes.length; k++) solution[k] += within.centred[k][row] * rows[row][feature];
        }
      }
    }
    if (within.factor) choleskySolve(within.factor, slopes.length, solution);
    else solution.fill(Number.NaN);
    for (let k = 0; k < slopes.length; k++) {
      slopes[k][feature] = solution[k];
      for (let s = 0; s < sites.length; s++) sites[s].intercept[feature] -= solution[k] * within.means[k][s];
    }
  }
}

function addResiduals(
  { rows, covariates, slopes }: Problem,
  site: SiteFit,
  row: number,
  fitted: Float64Array,
): void {
  fitted.set(site.intercept);
  addCovariateEffects(
    fitted,
    slopes,
    covariates.map((values) => values[row]),
  );
  addSquaredResiduals(site.residualSquares, rows[row], fitted);
}

function pool(sites: SiteFit[], slopes: Float64Array[]): SiteRegression {
  const grandMean = new Float64Array(sites[0].count.length);
  const pooledSd = new Float64Array(grandMean.length);
  for (let feature = 0; feature < grandMean.length; feature++) {
    let count = 0;
    let total = 0;
    let squares = 0;
    for (const site of sites) {
      count += site.count[feature];
      total += site.count[feature] * site.intercept[feature];
      squares += site.residualSquares[feature];
    }
    grandMean[feature] = total / count;
    const sd = Math.sqrt(squares / count);
    // A constant leaves rounding error as its residual.
    if (sd > 1e-9 * Math.abs(grandMean[feature])) pooledSd[feature] = sd;
    else for (const slope of slopes) slope[feature] = 0;
  }
  return { sites, slopes, grandMean, pooledSd };
}

interface WithinSites {
  centred: Float64Array[];
  /** For each covariate, its mean at each site. */
  means: number[][];
  /** The Cholesky factor of the centred covariates' cross-products; null where they are collinear. */
  factor: Float64Array | null;
}

function centreWithinSites(groups: number[][], covariates: Float64Array[]): WithinSites {
  const means = covariates.map((values) =>
    groups.map((members) => mean(members.map((row) => values[row])) || 0),
  );
  const centred = covariates.map((values, k) => {
    const column = new Float64Array(values.length);
    for (const [site, members] of groups.entries()) {
      for (const row of members) column[row] = values[row] - means[k][site];
    }
    return column;
  });
  const gram = Float64Array.from(centred.flatMap((a) => centred.map((b) => dot(a, b))));
  return { centred, means, factor: choleskyInPlace(gram, centred.length) ? gram : null };
}

function addRow(totals: Float64Array, weight: number, row: Float32Array): void {
  for (let f = 0, count = row.length; f < count; f++) totals[f] += weight * row[f];
}

function addSquaredResiduals(totals: Float64Array, row: Float32Array, fitted: Float64Array): void {
  for (let f = 0, count = row.length; f < count; f++) {
    const residual = row[f] - fitted[f];
    if (!Number.isNaN(residual)) totals[f] += residual * residual;
  }
}
