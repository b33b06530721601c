import { expect, test } from "vitest";
import { frameOf, visitsOf } from "../../data/testing/visits.ts";
import { designCurves } from "../trajectories/design.ts";
import { parameters } from "../trajectories/parameters.ts";
import { type Rerun, rerunNotes } from "./trials.ts";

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
