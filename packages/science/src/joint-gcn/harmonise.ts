import { applyCombat, type CombatModel, fitCombat } from "../harmonisation/combat.ts";
import { meanOfRows } from "../prediction/scaling.ts";
import { type Connectomes, MODALITIES, type Modality, triangleOf } from "./graph.ts";

export type Harmonisation = Record<Modality, CombatModel>;

/**
 * ComBat on the training scans alone. It takes no covariates, so the target cannot reach the edges.
 *
 * Sites' means are removed in full, without ComBat's shrinkage. Otherwise part of a chance difference stays in
 * training while its opposite is added to the test scans, and noise predicts age at r = −0.2.
 */
export function fitHarmonisation(
  connectomes: Connectomes,
  sites: string[],
  people: Int32Array,
  train: Int32Array,
): Harmonisation {
  const [fc, sc] = MODALITIES.map((modality) => {
    const data = {
      rows: Array.from(train, (scan) => triangleOf(connectomes, modality, scan)),
      sites: Array.from(train, (scan) => sites[scan]),
    };
    const model = fitCombat(
      data,
      Array.from(train, (scan) => String(people[scan])),
    );
    const overall = meanOfRows(data.rows);
    for (const [site, { scale, shift }] of model.sites) {
      const own = meanOfRows(data.rows.filter((_, row) => data.sites[row] === site));
      shift.set(overall.map((value, edge) => value - scale[edge] * own[edge]));
    }
    return model;
  });
  return { fc, sc };
}

/** A harmonised copy. Scans from a site that the fit did not see stay as they are. */
export function harmonise(
  harmonisation: Harmonisation,
  connectomes: Connectomes,
  sites: string[],
): Connectomes {
  const result = {
    ...connectomes,
    fc: new Float32Array(connectomes.fc.length),
    sc: new Float32Array(connectomes.sc.length),
  };
  for (const modality of MODALITIES) {
    const [rows, into] = [connectomes, result].map((source) =>
      sites.map((_, scan) => triangleOf(source, modality, scan)),
    );
    applyCombat(harmonisation[modality], { rows, sites }, into);
  }
  // A shift must neither invent a tract nor make one negative.
  for (let at = 0; at < result.sc.length; at++)
    result.sc[at] = connectomes.sc[at] > 0 ? Math.max(0, result.sc[at]) : 0;
  return result;
}
