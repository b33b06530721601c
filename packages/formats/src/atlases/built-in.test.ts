import { describe, expect, test } from "vitest";
import { BUILT_IN_ATLASES, builtInAtlas } from "./built-in.ts";

describe.each(BUILT_IN_ATLASES)("$name", ({ name, regions }) => {
  test("has the number of regions in its name", () => {
    expect(regions).toHaveLength(Number(name.match(/\d+$/)[0]));
  });

  test("gives no name to two regions, whatever the letter case", () => {
    const names = regions
      .flatMap((region) => [region.label, ...region.aliases])
      .map((text) => text.toLowerCase());
    expect(names.filter((text, at) => names.indexOf(text) !== at)).toEqual([]);
  });

  test("has each region on the side that it names", () => {
    const wrongSide = ({ hemisphere, x }) =>
      hemisphere === "left" ? x > 0 : hemisphere === "right" ? x < 0 : Math.abs(x) > 3;
    expect(regions.filter(wrongSide)).toEqual([]);
  });

  test("has its visual cortex at the back", () => {
    const visual = regions.filter((region) => /^(Visual|Occipital)$/.test(region.network));
    expect(visual.length).toBeGreaterThan(7);
    expect(visual.filter((region) => region.y > -25)).toEqual([]);
  });
});

test("names are found as people type them", () => {
  expect(builtInAtlas("AAL-116").regions[0]).toMatchObject({ label: "Precentral_L", aliases: ["2001", "1"] });
  expect(builtInAtlas("aal")).toBeUndefined();
});
