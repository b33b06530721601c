import { expect, test } from "vitest";
import { parseSettings } from "../import/settings.ts";
import { readAtlasTable } from "./user-table.ts";

const read = async (text: string, settings = {}) =>
  (await readAtlasTable(Buffer.from(text), parseSettings(settings))).regions;
const labels = async (text: string) => (await read(text)).map(({ label }) => label);

test("a table gives labels, places, sides and networks", async () => {
  expect(
    await read("Label;X;Y;Z;Hemisphere;Network\nInsula;-35,5;2;3;L;Salience\nVermis;0;-60;-20;n/a;\n"),
  ).toEqual([
    { label: "Insula", aliases: [], x: -35.5, y: 2, z: 3, hemisphere: "left", network: "Salience" },
    { label: "Vermis", aliases: [], x: 0, y: -60, z: -20, hemisphere: null, network: null },
  ]);
});

test("a lookup table is ordered by number, without its background, and a repeated number is one region", async () => {
  const text =
    "# Colours\n0 ??? Unknown 0 0 0 0\n2 R.A Right-A 1 1 1 255\n1 L.A Left-A 1 1 1 255\n1 L.A Left-A-Proper 1 1 1 255\n";
  expect(await read(text)).toMatchObject([
    { label: "Left-A", aliases: ["1", "L.A", "Left-A-Proper"], hemisphere: "left" },
    { label: "Right-A", hemisphere: "right" },
  ]);
});

test("a list of names keeps its spaces, and repeated names are numbered", async () => {
  expect(await labels("Brain-Stem\nLeft Temporal Pole \nLeft Temporal Pole\n")).toEqual([
    "Brain-Stem",
    "Left Temporal Pole",
    "Left Temporal Pole (2)",
  ]);
  expect(await labels("Region 1\nRegion 2\nRegion 3\n")).toEqual(["Region 1", "Region 2", "Region 3"]);
  expect(await labels("Frontal lobe\nVisual region\n")).toEqual(["Frontal lobe", "Visual region"]);
  expect(await labels("label\nPole, left\nPole, right\n")).toEqual(["Pole, left", "Pole, right"]);
  expect(await labels("label\nRegion 1\nRegion 2\n")).toEqual(["Region 1", "Region 2"]);
});

test("columns without headings are named by number", async () => {
  const text = "1,9,-5,6,7,Visual\n2,9,5,6,7,Default\n";
  expect(await read(text, { atlasColumns: "label:1,x:3,y:4,z:5,network:6" })).toMatchObject([
    { label: "1", x: -5, network: "Visual" },
    { label: "2", x: 5, network: "Default" },
  ]);
});

test.each([
  ["label,x,y,z\na,1,2,3\nb,1,,3", /line 3 has the coordinates/],
  ["label,x,y,z\na,1,2,3\n,1,2,3", /line 3 has no label/],
  [`label\n${Array.from({ length: 2001 }, (_, at) => `r${at}`).join("\n")}`, /2001 regions.*2 to 2000/],
])("a bad table is refused (%#)", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
