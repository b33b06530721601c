import { expect, test } from "vitest";
import { likelyPatterns } from "./likely-patterns.ts";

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

test("variants of one scan are offered together, and lists of regions not at all", () => {
  const names = ["11", "12", "13", "14", "15"].flatMap((id, at) => [
    `${id}_dti_matrix.txt`,
    `${id}_dti_region_names.txt`,
    `${id}_fmri_${at < 3 ? "raw" : "gsr"}_matrix.txt`,
  ]);
  expect(likelyPatterns(names).slice(0, 3)).toEqual([
    "{participant}_dti_matrix.txt",
    "{participant}_fmri_*_matrix.txt",
    "{participant}_fmri_raw_matrix.txt",
  ]);
});
