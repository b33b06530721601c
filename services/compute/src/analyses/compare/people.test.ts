import { expect, test } from "vitest";
import { frameOf, sampleOf, visitsOf } from "../../data/testing/visits.ts";
import { concludeChecks } from "./check.ts";
import { parameters } from "./parameters.ts";
import { choosePeople } from "./people.ts";

// Both cohorts span 8 to 22 years, and the first is mostly young.
const visits = visitsOf(100, (row) => ({ age: 8 + 14 * ((row % 50) / 49) ** (row < 50 ? 2 : 0.5) }));
const samples = [sampleOf("young", visits.slice(0, 50)), sampleOf("old", visits.slice(50))];
const checksWith = (covariates: string[]) =>
  choosePeople(frameOf(visits), samples, parameters.parse({ covariates })).checks;

test("unlike ages in a shared range count as adjusted only if the model has age", () => {
  expect(concludeChecks(checksWith(["sex"]))[0]).toEqual({
    check: "age",
    status: "warning",
    detail: expect.stringMatching(/includes the effect of age/),
  });
  expect(concludeChecks(checksWith(["Age", "sex"]))[0]).toEqual({
    check: "age",
    status: "adjusted",
    detail: expect.stringMatching(/The model adjusts for it/),
  });
});

test("a comparison that is ruled out claims no adjustment", () => {
  const [age] = concludeChecks([...checksWith(["age"]), { check: "site", status: "fail", detail: "" }]);
  expect(age.status).toBe("warning");
  expect(age.detail).not.toMatch(/adjusts/);
});
