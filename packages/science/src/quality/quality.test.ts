import { expect, test } from "vitest";
import { pairDistances } from "../connectome/distance.ts";
import { addToMean, emptyMean } from "../connectome/mean.ts";
import { createRandom } from "../random/random.ts";
import { shellRegions } from "../simulation/regions.ts";
import { simulateStudy } from "../simulation/study.ts";
import { mean } from "../statistics/descriptive.ts";
import { duplicateSets } from "./duplicates.ts";
import { fingerprinter } from "./fingerprint.ts";
import peer from "./fixtures/quality.json" with { type: "json" };
import { distanceBands, motionCorrelations } from "./motion.ts";
import { findOutliers, scanDescriber } from "./outliers.ts";

const regions = shellRegions(30);
const study = simulateStudy({ regions, visitCount: 200, seed: 1 });
const scans = study.visits.map((_, index) => study.fc(index).map(Math.atanh));
const peerScans = peer.fc.map((row) => row.map((value) => value ?? Number.NaN));

const closeTo = (values) => values.map((value) => expect.closeTo(value, 8));
const stack = (rows) => ({
  values: Float32Array.from(rows.flatMap((row) => [...row])),
  width: rows[0].length,
});
const duplicatesIn = (rows) => duplicateSets(rows.map(fingerprinter(rows[0].length)), rows[0].length);
const noise = (count, width) => {
  const random = createRandom(2);
  return Array.from({ length: count }, () => Float32Array.from({ length: width }, random.normal));
};

function describeAll(rows) {
  const totals = emptyMean(rows[0].length);
  for (const row of rows) addToMean(totals, row);
  return rows.map(scanDescriber(totals));
}

function outliersIn(rows) {
  const { unlike, level } = findOutliers(describeAll(rows), 4);
  return [...rows.keys()].filter((row) => unlike[row] || level[row]);
}

test("QC-FC equals statsmodels' partial correlation, each pair on the visits that have it", () => {
  const { r, p, n } = motionCorrelations(stack(peerScans), Float64Array.from(peer.motion), [
    Float64Array.from(peer.age),
  ]);
  expect([[...r], [...p], [...n]]).toEqual([closeTo(peer.r), closeTo(peer.p), [22, 24, 24, 23, 24, 24]]);
});

test("on noise, QC-FC keeps its error rate", () => {
  const { p } = motionCorrelations(stack(noise(24, 5000)), Float64Array.from(peer.motion), [
    Float64Array.from(peer.age),
  ]);
  expect(Math.abs(mean(p.map((value) => Number(value < 0.05))) - 0.05)).toBeLessThan(0.01);
});

test("the simulated effect of motion fades with distance", () => {
  const [motion, age] = ["motion", "age"].map((name) =>
    Float64Array.from(study.visits, (visit) => visit[name]),
  );
  const { r } = motionCorrelations(stack(scans), motion, [age]);
  const [short, middle, long] = distanceBands([...pairDistances(regions)], [...r], 3).map(
    (band) => band.median,
  );
  expect(short).toBeGreaterThan(middle);
  expect(middle).toBeGreaterThan(long);
});

test("likeness equals NumPy's correlation with the mean of the others", () => {
  expect(describeAll(peerScans).map((scan) => scan.likeness)).toEqual(closeTo(peer.likeness));
});

test("a scan in the wrong region order, in the wrong unit, or without signal is an outlier", () => {
  const spoilt = scans
    .with(3, scans[3].toReversed())
    .with(
      8,
      scans[8].map((z) => 10 * z),
    )
    .with(
      9,
      scans[9].map(() => 0),
    );
  expect(outliersIn(spoilt)).toEqual([3, 8, 9]);
});

test("under one in a thousand noise scans is an outlier, and a handful of scans is not judged", () => {
  expect(outliersIn(noise(10_000, 100)).length).toBeLessThan(10);
  expect(outliersIn(scans.slice(0, 9).with(3, scans[3].toReversed()))).toEqual([]);
});

test("exact and rounded copies are duplicates, and a person's repeat visits are not", () => {
  const rounded = scans[7].map((z) => Math.atanh(Math.round(100 * Math.tanh(z)) / 100));
  expect(duplicatesIn([...scans, scans[2], rounded, scans[2]])).toEqual([
    [2, 200, 202],
    [7, 201],
  ]);
});

test("a study that was imported twice is all duplicates", () => {
  expect(duplicatesIn([...scans, ...scans.map((scan) => scan.map((z) => z + 1e-4))])).toHaveLength(200);
});

test.each([1, 3, 21, 100])("noise with %i values a scan has no duplicates", (width) => {
  expect(duplicatesIn(noise(1000, width))).toEqual([]);
});
