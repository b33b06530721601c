import { mixtureThreshold } from "../edges/mixture-test.ts";
import { type Neighbourhoods, neighbourhoodCap } from "./conditioning.ts";
import type { GroupMatrix, RegionalMatrix } from "./group-matrix.ts";
import { type PsiScores, psiScores } from "./psi.ts";

const SCREENING_LEVEL = 0.2;
const PUBLISHED_RIDGE = 0.001;

/** Each region's most correlated partners, among the pairs whose |z| reaches `cut` or else passes the test. */
export function screenNeighbourhoods(
  { correlation, size }: GroupMatrix,
  regionCount: number,
  cap: number,
  cut?: number,
): Neighbourhoods {
  const z = correlation.map((r) => Math.sqrt(size - 3) * Math.abs(Math.atanh(r)));
  const threshold = cut ?? mixtureThreshold([z], SCREENING_LEVEL);
  const survivors = Array.from({ length: regionCount }, (): { region: number; z: number }[] => []);
  for (let i = 0, pair = 0; i < regionCount; i++) {
    for (let j = i + 1; j < regionCount; j++, pair++) {
      if (z[pair] < threshold) continue;
      survivors[i].push({ region: j, z: z[pair] });
      survivors[j].push({ region: i, z: z[pair] });
    }
  }
  return survivors.map((partners) =>
    partners
      .sort((a, b) => b.z - a.z)
      .slice(0, cap)
      .map((partner) => partner.region),
  );
}

/** The correlations of the covariance matrix with the published ridge on its diagonal. */
function withRidge({ correlation, variances, size }: RegionalMatrix): GroupMatrix {
  const shrink = variances.map((variance) => Math.sqrt(variance / (variance + PUBLISHED_RIDGE)));
  const ridged = new Float64Array(correlation.length);
  for (let i = 0, pair = 0; i < shrink.length; i++) {
    for (let j = i + 1; j < shrink.length; j++, pair++)
      ridged[pair] = correlation[pair] * shrink[i] * shrink[j];
  }
  return { correlation: ridged, size };
}

/** The published scores: each group is screened and conditioned on its own. */
export function screenedScores(groups: RegionalMatrix[], cuts?: number[]): PsiScores {
  const each = groups.map((group, k) => {
    const cap = Math.min(neighbourhoodCap(group.size), group.size - 4);
    return psiScores([withRidge(group)], screenNeighbourhoods(group, group.variances.length, cap, cuts?.[k]));
  });
  return {
    psi: each.flatMap((scores) => scores.psi),
    effect: each.flatMap((scores) => scores.effect),
    margin: each.flatMap((scores) => scores.margin),
    information: each.flatMap((scores) => scores.information),
  };
}
