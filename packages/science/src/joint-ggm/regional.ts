import { designFromColumns } from "../statistics/design.ts";
import { changeContrasts } from "./changes/contrasts.ts";
import { scanRegional } from "./changes/scan.ts";
import type { ChangeEvidence } from "./fit.ts";
import { covariateColumns, type Roster } from "./roster.ts";
import { correlateRegional, FEWEST_PER_GROUP } from "./scores/group-matrix.ts";
import { pooledScores } from "./scores/psi.ts";
import { screenedScores } from "./scores/screening.ts";

/** The evidence in one value per region and person. Covariates are removed within each group. */
export function regionalEvidence(
  values: ArrayLike<number>[],
  roster: Roster,
  ordered: boolean,
): ChangeEvidence {
  const { groups, covariates, names } = roster;
  const matrices = groups.map((people, k) => {
    const { basis } = designFromColumns(people.length, covariateColumns(covariates, people));
    return correlateRegional(
      people.map((person) => values[person]),
      basis,
      names.groups[k],
      names.regions,
    );
  });
  const sizes = matrices.map(({ size, inflation }) => Math.max(FEWEST_PER_GROUP, size / inflation));
  const deflated = matrices.map(({ correlation }, k) => ({ correlation, size: sizes[k] }));
  const pooled = once(() => pooledScores(deflated, names.regions.length));
  return {
    matrices: () => matrices,
    screened: once(() => screenedScores(matrices)),
    pooled,
    scan: () => {
      const contrasts = changeContrasts(pooled().information, ordered);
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
