import { expect, test } from "vitest";
import { graphFromTriangle } from "../network/graph.ts";
import { degreesOf, measuresOf, neighboursOf } from "./region-measures.ts";

const regions = ["one", "one", "two", "two"].map((network, i) => ({
  label: `r${i}`,
  x: null,
  y: null,
  z: null,
  hemisphere: null,
  network,
}));
// The first region reaches all three others. Of those, 1–2 pass a threshold of 1, 1–3 do not, and 2–3 is missing.
const graph = graphFromTriangle(regions, [4, -3, 2, 1, 0.5, NaN]);

test("a region's measures count only the edges that pass the threshold, whatever their sign", () => {
  const neighbours = neighboursOf(graph, 1, 0);
  expect(neighbours.map(({ region }) => region)).toEqual([1, 2, 3]);
  expect([...degreesOf(graph, 1)]).toEqual([3, 2, 2, 1]);
  expect(measuresOf(graph, 1, neighbours)).toEqual({
    strength: 9,
    clustering: 1 / 3,
    participation: expect.closeTo(4 / 9),
  });
  expect(measuresOf(graph, 0, neighbours).clustering).toBe(2 / 3);
});
