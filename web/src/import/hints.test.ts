import { expect, test } from "vitest";
import { inFormWords, likelyPatterns, settingsNamedIn } from "./hints.ts";

test("patterns are offered for ids in file names and in folder names", () => {
  const names = [
    "a/NYU_0051_rois.1D",
    "a/NYU_0052_rois.1D",
    "a/UCLA_1_0053_rois.1D",
    "sub-044/ts.csv",
    "sub-045/ts.csv",
    "v10_notes.txt",
  ];
  expect(likelyPatterns(names)).toEqual(["{participant}_rois.1D", "{participant}/ts.csv"]);
});

test("advice for the command line names the form's settings instead", () => {
  const advice =
    "Say --set 'ageColumn=Age at scan', or list them in --set missing=. If it is z, say --set fcMeasure=z.";
  expect(inFormWords(advice)).toBe(
    "Use the setting “ageColumn = Age at scan”, or list them in the setting “missing”. If it is z, use the setting “fcMeasure = z”.",
  );
  expect(settingsNamedIn(advice)).toEqual(["ageColumn", "missing", "fcMeasure"]);
});
