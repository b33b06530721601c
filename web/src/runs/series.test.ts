import { expect, test } from "vitest";
import { inSeries, ownSettings } from "./series.ts";

const run = (title: string, state = "SUCCEEDED", parameters = {}) => ({ title, state, parameters });

test("only finished runs fold, and only under a neighbour that has a result", () => {
  const runs = [
    run("a", "FAILED"),
    run("a"),
    run("a", "CANCELLED"),
    run("a"),
    run("a", "RUNNING"),
    run("b"),
    run("a"),
  ];
  expect(inSeries(runs).map(({ length }) => length)).toEqual([1, 3, 1, 1, 1]);
});

test("a run of a series is named by the settings that vary in it", () => {
  const series = [{ bins: [8, 12], seed: 1 }, { seed: 1 }].map((parameters) =>
    run("a", "SUCCEEDED", parameters),
  );
  expect(series.map((each) => ownSettings(each, series))).toEqual(["Bins 8, 12", "Bins not set"]);
});
