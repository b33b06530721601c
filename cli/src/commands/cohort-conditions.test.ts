import { expect, test } from "vitest";
import { parseCondition } from "./cohort-conditions.ts";

test.each([
  ["age >= 8.5", { column: "age", atLeast: 8.5 }],
  ["score<-1", { column: "score", below: -1 }],
  ["Full IQ>70", { column: "Full IQ", above: 70 }],
  ["dx==1, 2", { column: "dx", oneOf: ["1", "2"] }],
  ["site!=NYU", { column: "site", noneOf: ["NYU"] }],
  ["handedness", { column: "handedness" }],
])("%s", (text, condition) => {
  expect(parseCondition(text)).toEqual(condition);
});

test.each(["8<age<12", "age>=", "age>8,5", "=1"])("%s is refused", (text) => {
  expect(() => parseCondition(text)).toThrow(/Write it like|one number/);
});
