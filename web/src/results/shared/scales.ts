import { type ColorScale, scaleOver } from "../../figure/scale.ts";

/** For effects, where blue must mean negative even if every value happens to be positive. */
export function signedScale(label: string, ...lists: ArrayLike<number>[]): ColorScale {
  const { max } = scaleOver(label, ...lists);
  return { label, min: -max, max };
}
