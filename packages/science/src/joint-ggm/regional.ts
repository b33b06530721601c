import { designFromColumns } from "../statistics/design.ts";
import { changeContrasts } from "./changes/contrasts.ts";
import { scanRegional } from "./changes/scan.ts";
import type { ChangeEvidence } from "./fit.ts";
import { covariateColumns, type Roster } from "./roster.ts";
import { correlateRegional, FEWEST_PER_GROUP, type RegionalMatrix } from "./scores/group-matrix.ts";
import { pooledScores } from "./scores/psi.ts";
import { screenedScores } from "./scores/screening.ts";

const NEARLY_EXACT = Math.atanh(0.9);

/**
 * The evidence in one value per region and person. Covariates are removed within each group. The pooled scores
 * come from ranks, as skew and wild values would show as changes; the paper's methods take the values as they are.
 */
export function regionalEvidence(
  values: ArrayLike<number>[],
  roster: Roster,
  ordered: boolean,
): ChangeEvidence {
  const { groups, covariates, names } = roster;
  const correlate = (byRanks: boolean): RegionalMatrix[] =>
    groups.map((people, k) => {
      const { basis } = designFromColumns(people.length, covariateColumns(covariates, people));
      const rows = people.map((person) => values[person]);
      return correlateRegional(rows, basis, names.groups[k], names.regions, byRanks);
    });
  const matrices = correlate(false);
  const deflated = correlate(true).map(({ correlation, size, inflation }) => ({
    correlation,
    size: Math.max(FEWEST_PER_GROUP, size / inflation),
  }));
  const pooled = once(() => {
    const scores = pooledScores(deflated, names.regions.length);
    // Ranks blur a region that is a sum of others. Scoring the values themselves refuses it.
    if (scores.effect.some((group) => group.some((z) => Math.abs(z) > NEARLY_EXACT)))
      pooledScores(matrices, names.regions.length);
    return scores;
  });
  return {
    matrices: () => matrices,
    screened: once(() => screenedScores(matrices)),
    pooled,
    scan: () => {
      const contrasts = changeContrasts(pooled().information, ordered);
      const sizes = deflated.map(({ size }) => size);
      return { contrasts, scan: scanRegional(pooled(), sizes, contrasts) };
    },
  };
}

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
