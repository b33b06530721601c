import { createRandom } from "@commissure/science/random/random";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rankBySize } from "./edge-table.ts";
import { defineGroups } from "./grouping.ts";
import { onePerUnit } from "./independent.ts";

const numeric = (name: string, values: number[]) => ({ name, numeric: true, values });
const spread = (from: number, to: number, count: number) =>
  Array.from({ length: count }, (_, at) => from + ((to - from) * at) / count);

test("a bin includes its lower edge and not its upper one", () => {
  const { groupOf } = defineGroups(numeric("age", [9]), { bins: [8, 12, 14] });
  expect([7.99, 8, 11.99, 12, 14].map(groupOf)).toEqual([-1, 0, 0, 1, -1]);
});

test("adolescents get the paper's bins, and a whole lifespan gets five equal groups", () => {
  expect(defineGroups(numeric("age", spread(7, 23, 300)), {}).groups.map(({ lower }) => lower)).toEqual([
    8, 12, 14, 16, 18,
  ]);
  expect(defineGroups(numeric("age", spread(5, 85, 300)), {}).groups.map(({ lower }) => lower)).toEqual([
    5, 21, 37, 53, 69,
  ]);
});

test("bins that nobody chose leave nobody out", async () => {
  const values = fc.uniqueArray(fc.integer({ min: -1e6, max: 1e6 }), {
    minLength: 2,
    maxLength: 200,
    size: "max",
  });
  const property = fc.property(values, fc.integer({ min: 0, max: 6 }), (whole, digits) => {
    const scores = whole.map((value) => value / 10 ** digits);
    expect(scores.map(defineGroups(numeric("score", scores), {}).groupOf)).not.toContain(-1);
  });
  await fc.assert(property, { seed: 1 });
});

test("text makes unordered groups, unless told otherwise", () => {
  const column = { name: "site", numeric: false, values: ["site 10", "site 2", null] };
  expect(defineGroups(column, {})).toMatchObject({
    ordered: false,
    groups: [{ label: "site 2" }, { label: "site 10" }],
  });
  expect(defineGroups(column, { levels: ["site 10", "site 2"], ordered: true }).groupOf("site 2")).toBe(1);
  expect(() => defineGroups(column, { bins: [1, 2] })).toThrow(/holds text/);
});

test("one visit per person is kept, and the choice evens out the groups", () => {
  const visits = Array.from({ length: 90 }, (_, person) =>
    (person < 30 ? [0] : [0, 1, 2]).map((group) => ({ person: String(person), group })),
  ).flat();
  const kept = [...onePerUnit(visits, ({ person }) => person, createRandom(1))];
  expect(new Set(kept.map(({ person }) => person)).size).toBe(90);
  expect([0, 1, 2].map((k) => kept.filter(({ group }) => group === k).length)).toEqual([30, 30, 30]);
});

test("ranking by size is a stable sort that drops missing values", async () => {
  const property = fc.property(fc.float32Array({ maxLength: 300, size: "max" }), (values) => {
    const present = [...values.keys()].filter((at) => !Number.isNaN(values[at]));
    expect([...rankBySize(values)]).toEqual(
      present.sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]) || 0),
    );
  });
  await fc.assert(property, { seed: 1 });
});
