import { expect, test } from "vitest";
import { normalFromLogTail, tLogTail } from "../../statistics/distributions.ts";
import { tOfNormalScore } from "./t-of-normal-score.ts";

test.each([
  [2.1, 9],
  [6, 36],
  [40, 114],
])("t = %d on %d degrees of freedom comes back from its exact normal score", (t, df) => {
  const score = normalFromLogTail(tLogTail(t, df));
  expect(tOfNormalScore(score, df) / t).toBeCloseTo(1, 3);
  expect(tOfNormalScore(-score, df) / t).toBeCloseTo(-1, 3);
});
