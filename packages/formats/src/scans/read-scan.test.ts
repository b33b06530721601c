import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInAtlas } from "../atlases/built-in.ts";
import { asText, expected, fixture, readImport, readOne, upperTriangle } from "../testing/read-import.ts";
import { seriesTsv, symmetricTsv } from "../writers/matrix-tsv.ts";
import { bytesOf, npyHeader } from "../writers/npy.ts";

const ABC = ["a", "b", "c"];
const r = expected.stack[0];
const wavy = (rows: number, columns: number) =>
  Array.from({ length: rows }, (_, i) =>
    Array.from({ length: columns }, (_, j) => Math.fround(Math.sin(1 + i * j + i + 2 * j))),
  );

describe("matrices", () => {
  test("an n/a parcel stays missing", async () => {
    const { scan } = await readOne(
      "fc",
      "Node\ta\tb\tc\na\t1\tn/a\t0.5\nb\tn/a\tn/a\tn/a\nc\t0.5\tn/a\t1\n",
      ABC,
    );
    expect(scan).toMatchObject({ values: [NaN, 0.5, NaN], missingRegions: [1] });
  });

  test("a zeroed FC parcel is missing, but a region without streamlines is zero unless told", async () => {
    const text = "1 0 0.5\n0 1 0\n0.5 0 1\n";
    expect((await readOne("fc", text)).scan.values).toEqual([NaN, 0.5, NaN]);
    expect((await readOne("sc", text)).scan.values).toEqual([0, 0.5, 0]);
    expect((await readOne("sc", text, ABC, { emptyScRegions: "missing" })).scan.missingRegions).toEqual([1]);
  });

  test.each(["5 2 0\n0 7 4\n0 0 1\n", "5 0 0\n2 7 0\n0 4 1\n", "5 2 0\nnan 7 4\nnan nan 1\n"])(
    "the triangle %j gives edges 2 and 4",
    async (text) => {
      expect((await readOne("sc", text)).scan).toMatchObject({
        values: [2, 0, 4],
        repairs: ["A triangular matrix was mirrored."],
      });
    },
  );

  test("other asymmetry is averaged and reported", async () => {
    const { scan } = await readOne("sc", "0 2 1\n4 0 6\n1 6 0\n");
    expect(scan).toMatchObject({ values: [3, 1, 6], repairs: [expect.stringMatching(/averaged/)] });
  });

  test("FC that is not symmetric is no correlation, and is averaged only on the user's word", async () => {
    const text = "1 0.5 0.25\n0.25 1 0.5\n0.25 0.5 1\n";
    expect((await readOne("fc", text)).questions).toMatchObject([{ key: "asymmetricFc" }]);
    expect((await readOne("fc", text, ABC, { asymmetricFc: "average" })).scan.values).toEqual([
      0.375, 0.25, 0.5,
    ]);
  });

  test.each([
    ["Inf", "z"],
    ["1.0000000000000002", "r"],
    ["0", "r"],
    ["NaN", "r"],
  ])("a diagonal of %s is harmless, and goes with %s", async (diagonal, measure) => {
    const { scan, problems, questions } = await readOne(
      "fc",
      asText(r.map((row, i) => row.with(i, diagonal))),
    );
    expect([scan.values, scan.measure, problems, questions]).toEqual([upperTriangle(r), measure, [], []]);
  });

  test("edge vectors are read only in the order that the user names", async () => {
    expect((await readOne("sc", "1 2 3 4 5 6")).questions).toMatchObject([{ key: "edgeOrder" }]);
    expect((await readOne("sc", "1 2 3 4 5 6", undefined, { edgeOrder: "lower" })).scan.values).toEqual([
      1, 2, 4, 3, 5, 6,
    ]);
    expect((await readOne("sc", "9 1 2 9 3 9", ABC, { edgeOrder: "upper" })).scan.values).toEqual([1, 2, 3]);
    const withoutAtlas = await readOne("sc", "9 1 2 9 3 9", undefined, { edgeOrder: "upper-with-diagonal" });
    expect(withoutAtlas.scan.values).toEqual([1, 2, 3]);
  });

  test.each([
    ["0 1 2\n1 0 3\n", /^scan: it has 2 rows and 3 columns.*truncated/],
    ["0 1\n1 0\n", /^scan: it has 2 regions, but the atlas atlas.csv has 3/],
    ["0 -1 2\n-1 0 3\n2 3 0\n", /^scan: it has negative values/],
    ["a b d\n0 1 2\n1 0 3\n2 3 0\n", /^scan: .* none with the labels "d"/],
  ])("%j is refused by name", async (text, message) => {
    expect((await readOne("sc", text, ABC)).problems).toEqual([expect.stringMatching(message)]);
  });
});

describe("the measure of FC", () => {
  const study = (...matrices: string[]) => ({
    "manifest.csv": `participant_id,fc_file\n${matrices.map((_, at) => `p${at},${at}.txt`).join("\n")}`,
    ...Object.fromEntries(matrices.map((text, at) => [`${at}.txt`, text])),
  });
  const pair = (value: number, diagonal: unknown) => `${diagonal} ${value}\n${value} ${diagonal}\n`;

  test("is judged over the whole study", async () => {
    const { visits } = await readImport(study(pair(0.5, "Inf"), pair(1.5, "Inf")));
    expect(visits.map((visit) => visit.fc.measure)).toEqual(["z", "z"]);
  });

  test.each([
    ["r among z", [pair(0.5, 1), pair(1.5, "Inf")]],
    ["small z among r", [pair(0.5, 1), pair(0.5, "Inf")]],
    ["small covariances", ["0.4 0.15\n0.15 0.2\n"]],
    ["covariances", ["4 1.5\n1.5 2\n"]],
    ["one stray value", [...Array(11).fill(pair(0.5, 0)), pair(1.5, 0)]],
  ])("is asked for %s", async (_, matrices) => {
    expect((await readImport(study(...matrices))).questions).toMatchObject([{ key: "fcMeasure" }]);
  });

  test("cannot be r beyond one", async () => {
    expect((await readImport(study(pair(1.5, 1)), { fcMeasure: "r" })).problems).toEqual([
      expect.stringMatching(/^0.txt: its values reach 1.50/),
    ]);
  });
});

describe("regions", () => {
  test("shuffled labelled regions give identical results", async () => {
    const labels = builtInAtlas("desikan68").regions.map(({ label }) => label);
    const matrix = labels.map((_, i) => labels.map((_, j) => Math.fround(Math.cos(i * j + i + j))));
    const series = wavy(5, 68);
    const order = fc.shuffledSubarray([...labels.keys()], { minLength: 68 });
    await fc.assert(
      fc.asyncProperty(order, order, async (rows, columns) => {
        const pick = (values: unknown[]) => columns.map((at) => values[at]);
        const text = asText([["", ...pick(labels)], ...rows.map((at) => [labels[at], ...pick(matrix[at])])]);
        expect((await readOne("fc", text, "desikan68")).scan.values).toEqual(upperTriangle(matrix));
        expect(
          (await readOne("timeseries", asText([labels, ...series].map(pick)), "desikan68")).scan.values,
        ).toEqual(series.flat());
      }),
      { seed: 6, numRuns: 10 },
    );
  });

  test.each([
    ["with", [Array.from({ length: 161 }, (_, at) => `#${at + 1}`)]],
    ["without", []],
  ])("161 columns %s a header are refused by name on a 160-region atlas", async (_, header) => {
    const { problems } = await readOne("timeseries", asText([...header, ...wavy(40, 161)]), "dosenbach160");
    expect(problems).toEqual([expect.stringMatching(/^scan: .*161.*dosenbach160 has 160/)]);
  });

  test("a smaller atlas's labels are not taken for a larger one with gaps", async () => {
    const labels = builtInAtlas("schaefer100").regions.map(({ label }) => label);
    const { problems, questions } = await readOne(
      "timeseries",
      asText([labels, ...wavy(5, 100)]),
      "schaefer200",
    );
    expect([...problems, ...questions.map(({ prompt }) => prompt)]).toEqual([
      expect.stringMatching(/100 regions.*schaefer200 has 200/),
    ]);
  });

  test.each(["A,B,C", "a.,b.,c.", "0,1,2"])("the header %s fits rows named a, b and c", async (header) => {
    const { scan } = await readOne("sc", `,${header}\na,0,1,2\nb,1,0,3\nc,2,3,0\n`, ["c", "b", "a"]);
    expect(scan.values).toEqual([3, 2, 1]);
  });

  test("unlabelled scans need an order where the atlas table is not sorted by its codes", async () => {
    const files = {
      "manifest.csv": "id,sc_file\np,sc",
      "atlas.csv": "index,label\n3,c\n1,a\n2,b",
      sc: "0 1 2\n1 0 3\n2 3 0",
    };
    const labels = async (atlasOrder: string) =>
      (await readImport(files, { atlasOrder })).plan.atlas.regions.map(({ label }) => label);
    expect((await readImport(files)).questions).toMatchObject([{ key: "atlasOrder" }]);
    expect([await labels("codes"), await labels("rows")]).toEqual([ABC, ["c", "a", "b"]]);
    expect((await readImport({ ...files, sc: `a b c\n${files.sc}` })).questions).toEqual([]);
  });

  test("a size never chooses an atlas", async () => {
    expect(
      (await readOne("sc", asText(wavy(116, 116).map((row) => row.map(Math.abs))))).plan.atlas.origin,
    ).toBe("own");
  });

  test("a header of bare codes is no frame", async () => {
    const codes = builtInAtlas("aal116").regions.map(({ aliases }) => aliases[0]);
    const { scan } = await readOne(
      "timeseries",
      asText([codes, ...wavy(9, 116)].map((row) => row.toReversed())),
      "aal116",
    );
    expect(scan).toMatchObject({ frames: 9, values: wavy(9, 116).flat() });
  });

  const ordered = {
    "manifest.csv": "participant_id,sc_file,sc_regions_file,fc_file,fc_regions_file\na,sc,sc.xyz,fc,fc.xyz",
    sc: "0 1 2\n1 0 3\n2 3 0",
    "sc.xyz": "-10 0 0\n10 0 0\n0 20 0",
    fc: "1 .75 .5\n.75 1 .25\n.5 .25 1",
    "fc.xyz": "0 20.4 0\n10 0 0\n-10 0 0",
  };

  test("coordinates put two orders into one", async () => {
    expect((await readImport(ordered)).visits[0]).toMatchObject({
      sc: { values: [1, 2, 3] },
      fc: { values: [0.25, 0.5, 0.75] },
    });
  });

  test("differing coordinates are refused where the atlas has none", async () => {
    expect((await readImport({ ...ordered, "atlas.csv": "label\na\nb\nc" })).problems).toEqual([
      expect.stringMatching(/different coordinates/),
    ]);
  });
});

describe("time series", () => {
  const series = wavy(5, 3);
  const flipped = ABC.map((_, region) => series.map((frame) => frame[region]));

  test("either orientation gives the same frames", async () => {
    expect((await readOne("timeseries", asText(flipped), ABC)).scan).toMatchObject({
      rows: "regions",
      values: series.flat(),
    });
    const indexed = [["", 0, 1, 2], ...series.map((frame, at) => [at, ...frame])];
    expect((await readOne("timeseries", asText(indexed, ","), ABC)).scan.values).toEqual(series.flat());
  });

  test("the orientation is asked where nothing tells", async () => {
    expect((await readOne("timeseries", asText(wavy(3, 3)), ABC)).questions).toMatchObject([
      { key: "timeseriesRows" },
    ]);
    expect((await readOne("timeseries", asText(series))).questions).toMatchObject([
      { key: "timeseriesRows" },
    ]);
  });

  test("a flat region is missing, and a frame of NaN is censored", async () => {
    const { scan } = await readOne("timeseries", "a b c\n1.5 0 2\nnan nan nan\n3 0 4.5\n", ABC);
    expect(scan).toMatchObject({ values: [1.5, NaN, 2, 3, NaN, 4.5], missingRegions: [1], frames: 2 });
  });
});

test("what the writers write reads back the same", async () => {
  const label = fc
    .stringMatching(/^[=+@"']?[A-Za-zé][\w ,;."=-]{2,8}[a-z]$/)
    .filter((text) => !/^[-+]?(inf|nan|null|missing)/i.test(text));
  const labelLists = fc.uniqueArray(label, {
    minLength: 3,
    maxLength: 6,
    selector: (text) => text.toLowerCase().replaceAll(/[\W_]/g, ""),
  });
  const value = fc.float({ min: Math.fround(1e-6), max: 1e6, noNaN: true });
  await fc.assert(
    fc.asyncProperty(
      labelLists,
      fc.uniqueArray(value, { minLength: 48, maxLength: 48 }),
      async (labels, values) => {
        const size = labels.length;
        const rows = labels.map((_, i) =>
          labels.map((_, j) => values[Math.min(i, j) * size + Math.max(i, j)]),
        );
        const square = Float32Array.from(rows.flat());
        const fromTsv = await readOne("sc", symmetricTsv(labels, square));
        expect([fromTsv.scan.values, fromTsv.plan.atlas.regions.map((region) => region.label)]).toEqual([
          upperTriangle(rows),
          labels,
        ]);
        expect(
          (await readOne("sc", Buffer.concat([npyHeader([size, size]), bytesOf(square)]))).scan.values,
        ).toEqual(upperTriangle(rows));
        const series = values.slice(0, 8 * size);
        expect(
          (await readOne("timeseries", seriesTsv(labels, Float32Array.from(series)))).scan.values,
        ).toEqual(series);
      },
    ),
    { seed: 6, numRuns: 100 },
  );
});

test("a file with several arrays needs a choice", async () => {
  const { questions } = await readOne("sc", fixture("v5.mat"));
  expect(questions).toMatchObject([{ key: "scVariable", options: ["result.counts", "sparse"] }]);
  expect((await readOne("sc", fixture("v5.mat"), undefined, { scVariable: "sparse" })).scan.values).toEqual([
    2, 0, 290, 8, 0, 3,
  ]);
});
