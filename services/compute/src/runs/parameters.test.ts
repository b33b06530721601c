import { expect, test } from "vitest";
import { z } from "zod";
import { ANALYSES } from "../analyses/registry.ts";
import { describeParameters, parseParameters } from "./parameters.ts";

const schema = z.object({
  groupBy: z.string().default("age"),
  bins: z.array(z.number()).optional(),
  method: z.enum(["default", "published"]).default("default"),
  ordered: z.boolean().optional(),
  seed: z.number().int().default(1),
});

test("typed text and JSON give the same parameters, in any letter case", () => {
  const expected = { groupBy: "007", bins: [8, 12.5], method: "published", ordered: false, seed: 1 };
  expect(
    parseParameters(schema, { GroupBy: "007", bins: " 8, 12.5", method: "Published", ordered: "no" }),
  ).toEqual(expected);
  expect(parseParameters(schema, expected)).toEqual(expected);
});

test.each([
  [{ bin: "8" }, /no setting "bin".*groupBy, bins/],
  [{ seed: "" }, /Setting "seed"/],
  [{ seed: "1.5" }, /Setting "seed"/],
  [{ bins: "8,,12" }, /Setting "bins"/],
  [{ method: "best" }, /Setting "method".*"default"\|"published"/],
])("%j is refused by name", (given, message) => {
  expect(() => parseParameters(schema, given)).toThrow(message);
});

test.each(ANALYSES)("every setting of $name is described", ({ parameters }) => {
  const settings = Object.entries(describeParameters(parameters).properties);
  expect(settings.filter(([, setting]) => !setting.description).map(([name]) => name)).toEqual([]);
});
