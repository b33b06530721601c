import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { distributionOf } from "./distribution.ts";
import { scanLimits } from "./limits.ts";
import { demographics, exclusionFlow } from "./profile.ts";
import { selectVisits } from "./rules.ts";
import { applyRules } from "./selection.ts";

const studies = ["A", "B"].map((name) => ({ id: name, name, atlasId: "aal116", preprocessing: {} }));

function visit(participantId, details = {}) {
  const { studyId = "A", name = "1" } = details;
  const defaults = {
    age: null,
    sex: null,
    site: null,
    family: null,
    motion: null,
    phenotypes: {},
    kinds: ["fc"],
  };
  return {
    ...defaults,
    id: `${studyId}/${participantId}/${name}`,
    participantKey: `${studyId}/${participantId}`,
    studyId,
    participantId,
    name,
    ...details,
  };
}

function select(visits, criteria = {}) {
  const present = studies.filter(({ id }) => visits.some(({ studyId }) => studyId === id));
  const none = {
    needs: [],
    conditions: [],
    maxMotion: null,
    minFrames: null,
    withoutFlags: [],
    withoutParticipants: [],
    visits: "all",
  };
  return selectVisits(
    { studies: present, visits, facts: new Map(), flagged: new Map() },
    { ...none, ...criteria },
  );
}

const kept = (visits, criteria) => select(visits, criteria).kept.map(({ id }) => id);
const where = (...conditions) => ({ conditions });

describe("conditions", () => {
  const visits = [
    visit("p", { age: 8, site: "NYU", phenotypes: { DX: 1, hand: "Left" } }),
    visit("q", { age: 12, site: "UCLA", phenotypes: { DX: 2, hand: "Right" } }),
    visit("r"),
    visit("p", { studyId: "B", age: 10, site: "NYU" }),
  ];

  test("a visit without a value never passes, and is lost at a step of its own", () => {
    const { steps } = select(visits, where({ column: "age", below: 12 }));
    expect(steps.map(({ label, lost }) => [label, lost.map(({ id }) => id)])).toEqual([
      ["age is known", ["A/r/1"]],
      ["age is below 12", ["A/q/1"]],
    ]);
    expect(kept(visits, where({ column: "hand", noneOf: ["left"] }))).toEqual(["A/q/1"]);
  });

  test("each bound includes or excludes its end as it says, and zero is a bound", () => {
    expect(kept(visits, where({ column: "age", atLeast: 8, atMost: 12 }))).toHaveLength(3);
    expect(kept(visits, where({ column: "age", above: 8, below: 12 }))).toEqual(["B/p/1"]);
    expect(kept(visits, where({ column: "age", atMost: 0 }))).toEqual([]);
  });

  test("columns and values are found as people type them", () => {
    expect(kept(visits, where({ column: "dx", oneOf: ["1.0"] }))).toEqual(["A/p/1"]);
    expect(kept(visits, where({ column: "site", oneOf: ["nyu "] }))).toEqual(["A/p/1", "B/p/1"]);
    expect(kept(visits, where({ column: "site", oneOf: ["B: NYU"] }))).toEqual(["B/p/1"]);
  });

  test("a mistyped value, a bound on text and an ambiguous id are refused", () => {
    expect(() => select(visits, where({ column: "hand", noneOf: ["lefty"] }))).toThrow(
      "Its values are: Left, Right.",
    );
    expect(() => select(visits, where({ column: "hand", atLeast: 1 }))).toThrow("holds text");
    expect(() => select(visits, { withoutParticipants: ["p"] })).toThrow('Write it as "A: p"');
    expect(kept(visits, { withoutParticipants: ["B: p", "q"] })).toEqual(["A/p/1", "A/r/1"]);
  });
});

test("the motion limit loses unknown motion only where it should have been known", () => {
  const visits = [
    visit("still", { motion: 0.2 }),
    visit("moving", { motion: 0.21 }),
    visit("unknown"),
    visit("diffusion", { kinds: ["sc"] }),
    visit("other", { studyId: "B" }),
  ];
  const selection = select(visits, { maxMotion: 0.2 });
  expect(selection.kept.map(({ participantId }) => participantId)).toEqual(["still", "diffusion", "other"]);
  expect(selection.notes).toEqual(["B does not record motion, so the limit was not applied to it."]);
});

test("scans under four minutes are lost by default, wherever the repetition time is known", () => {
  const timed = (id, time, frames) => ({ ...visit(id, { phenotypes: { repetition_time: time } }), frames });
  const visits = [
    timed("enough", 0.8, 300),
    timed("short", 0.8, 290),
    timed("milliseconds", 2000, 100),
    { ...visit("declared", { studyId: "C" }), frames: 90 },
    { ...visit("untimed", { studyId: "B" }), frames: 20 },
  ];
  const candidates = {
    studies: [...studies, { ...studies[0], id: "C", name: "C", preprocessing: { repetitionTime: "2,5" } }],
    visits,
    facts: new Map(visits.map(({ id, frames }) => [id, { frames }])),
  };
  const staying = (minFrames) =>
    applyRules(visits, scanLimits(candidates, { maxMotion: null, minFrames }).rules).kept.map(
      ({ participantId }) => participantId,
    );
  expect(staying(null)).toEqual(["enough", "untimed"]);
  expect(staying(100)).toEqual(["enough", "short", "milliseconds"]);
  expect(staying(0)).toHaveLength(5);
});

test("a person's first visit is the earliest that meets the other criteria", () => {
  const dated = [
    visit("p", { name: "a", age: 14, motion: 0 }),
    visit("p", { name: "b", age: 12, motion: 0 }),
    visit("p", { name: "c", age: 10, motion: 1 }),
  ];
  const undated = [visit("q", { name: "wave10", motion: 0 }), visit("q", { name: "wave2", motion: 0 })];
  expect(kept([...dated, ...undated], { maxMotion: 0.2, visits: "first" })).toEqual(["A/p/b", "A/q/wave2"]);
  expect(kept([...dated, ...undated], { visits: "last" })).toEqual(["A/p/a", "A/q/wave10"]);
});

test("demographics count people for sex and visits for age", () => {
  const visits = [
    visit("p", { age: 10, sex: "female" }),
    visit("p", { name: "2", age: 12, sex: "female" }),
    visit("q", { age: 17 }),
  ];
  const [female, unknown, all] = demographics(select(visits), "sex");
  expect([female.name, unknown.name, unknown.age.sd]).toEqual(["female", "Unknown", null]);
  expect(all).toMatchObject({
    visitCount: 3,
    participantCount: 2,
    age: { count: 3, mean: 13, sd: Math.sqrt(13), min: 10, median: 12, max: 17 },
    sexes: [
      { value: "female", count: 1 },
      { value: null, count: 1 },
    ],
  });
});

test("every visit is counted once, in the flow and in the bar that holds its value", async () => {
  const ages = fc.array(fc.option(fc.integer({ min: -50, max: 300 })), {
    minLength: 1,
    maxLength: 60,
    size: "max",
  });
  await fc.assert(
    fc.property(ages, fc.constantFrom(1e-3, 0.1, 1, 1e6), fc.nat(300), (values, unit, limit) => {
      const visits = values.map((value, row) =>
        visit(`p${row >> 1}`, { name: `${row}`, age: value === null ? null : value * unit }),
      );
      const selection = select(visits, {
        ...where({ column: "age", atLeast: limit * unit }),
        visits: "last",
      });
      let remaining = visits.length;
      for (const step of exclusionFlow(selection)) {
        remaining -= step.lost.visitCount;
        expect(step.remainingVisits).toBe(remaining);
      }
      expect(remaining).toBe(selection.kept.length);

      const { bars, missingCandidates } = distributionOf(selection, "age");
      const inBar =
        ({ label, from, to }) =>
        ({ age }) =>
          age !== null && (from === null ? String(age) === label : age >= from && age < to);
      for (const bar of bars)
        expect([bar.candidates, bar.kept]).toEqual(
          [visits, selection.kept].map((some) => some.filter(inBar(bar)).length),
        );
      expect(bars.reduce((sum, bar) => sum + bar.candidates, missingCandidates)).toBe(visits.length);
    }),
    { seed: 1 },
  );
});
