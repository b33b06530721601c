import { expect, test } from "vitest";
import { frameOf, sampleOf, visitsOf } from "../../data/testing/visits.ts";
import { designCurves } from "../trajectories/design.ts";
import { parameters } from "../trajectories/parameters.ts";
import { newTrials, type Rerun, rerunNotes, siteTrials, wholeTrial } from "./trials.ts";

test("a rerun keeps a named covariate unless no visit has it", () => {
  const frame = frameOf(visitsOf(60, (row) => ({ motion: row % 3 ? (row % 7) / 50 : null })));
  const { sample, notes } = designCurves(frame, [], parameters.parse({ covariates: ["motion", "iq"] }), true);
  expect(sample.covariates.map(({ name }) => name)).toEqual(["motion"]);
  expect(sample.age).toHaveLength(40);
  expect(notes).toEqual(["Not adjusted for iq, which no visit has."]);
});

test("the notes of the original's rerun and of each site are passed on, once", () => {
  const rerun = (site: string | null, notes: string[]) =>
    ({ trial: { study: "A", site, original: true, samples: [] }, result: { notes } }) as unknown as Rerun;
  expect(rerunNotes([rerun(null, ["No iq."]), rerun("North", ["No iq.", "No motion."])])).toEqual([
    "A: No iq.",
    "A: North: No motion.",
  ]);
});

test("a co-twin confirms nothing, while another study's family of the same name does", () => {
  const [twin, coTwin, stranger, namesake] = visitsOf(4, (row) => ({
    family: row === 2 ? null : "1",
    studyId: row === 3 ? "B" : "A",
  }));
  const original = [sampleOf("first", [twin])];
  const { trials, excluded } = newTrials(original, [sampleOf("second", [coTwin, stranger, namesake])], 1);
  expect(trials[0].samples[0].visits).toEqual([stranger, namesake]);
  expect(excluded).toEqual([{ visit: coTwin, reason: "A relative is already in an earlier sample" }]);
  expect(() => newTrials(original, [sampleOf("second", [coTwin])], 1)).toThrow(/has a relative/);
});

test("relatives at different sites go into one site's estimate", () => {
  const visits = visitsOf(3, (row) => ({ family: row < 2 ? "1" : "2", site: row ? "South" : "North" }));
  const trials = siteTrials(wholeTrial([sampleOf("A", visits)], false));
  expect(trials.map(({ samples }) => samples[0].visits)).toEqual([visits.slice(0, 2), visits.slice(2)]);
});
