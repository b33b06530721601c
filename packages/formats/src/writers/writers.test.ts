import * as fc from "fast-check";
import { XMLParser } from "fast-xml-parser";
import { describe, expect, test } from "vitest";
import { readNpy } from "../arrays/npy.ts";
import { splitCells } from "../text/cells.ts";
import { listZip } from "../zip.ts";
import { brainNetEdges, brainNetNodes } from "./brainnet.ts";
import { shortFloat32 } from "./float32.ts";
import { graphmlLines } from "./graphml.ts";
import { seriesTsv, symmetricTsv } from "./matrix-tsv.ts";
import { bytesOf, npyHeader, npyNumbers, npyTexts } from "./npy.ts";
import { tsvCell, tsvChunks, tsvText } from "./tsv.ts";
import { writeZip } from "./zip.ts";

const check = (property, numRuns = 200) => fc.assert(property, { seed: 1, numRuns });

/** The reader trims cells and the spaces before an opening quote, so those are left out. */
const awkwardText = fc
  .string({ unit: fc.constantFrom(..."=+-@'\"\t\n ,;&<>#a1.é", "🧠"), minLength: 1, maxLength: 8 })
  .filter((text) => text === text.trim() && !/[\t\n] +"/.test(text));
const float32 = fc.oneof(
  fc.float({ noDefaultInfinity: true }),
  fc.float({ min: -2, max: 2 }),
  fc.nat(5000),
  fc.integer().map((whole) => Math.fround(whole / 1e7)),
);
const cellsOf = (text) => splitCells(`sep=\t\n${text}`).rows.map((row) => row.cells);
const numberOf = (cell) => (cell === "n/a" ? Number.NaN : Math.fround(Number(cell)));
const withoutMinusZero = (values) => Array.from(values, (value) => value + 0);

describe("TSV", () => {
  test("any text reads back as it was written", async () => {
    await check(
      fc.property(fc.array(fc.tuple(awkwardText, awkwardText), { minLength: 1 }), ([header, ...rows]) => {
        expect(cellsOf(tsvText(header, rows))).toEqual([header, ...rows]);
      }),
    );
  });

  test.each(["=1+1", "+cmd", "-2+3", "@SUM(A1)", " =A1", "\t=A1"])(
    "a spreadsheet does not evaluate %j",
    (text) => {
      expect(tsvCell(text)).toMatch(/^"?'/);
    },
  );

  test("numbers stay numbers, and missing is n/a", () => {
    expect(tsvText(["a"], [[-1.5, "-2", 1e-9, true, null, Number.NaN, "007"]])).toBe(
      "a\n-1.5\t-2\t1e-9\ttrue\tn/a\tn/a\t007\n",
    );
  });

  test("a long table comes in pieces of whole lines", () => {
    const chunks = [
      ...tsvChunks(
        ["n"],
        Array.from({ length: 50_000 }, (_, row) => [row]),
      ),
    ];
    expect(chunks.length).toBeGreaterThan(2);
    expect(chunks.every((chunk) => chunk.endsWith("\n"))).toBe(true);
    expect(chunks.join("").split("\n")).toHaveLength(50_002);
  });

  test("matrices and series keep their labels and every bit of their values", async () => {
    const labels = fc.array(awkwardText, { minLength: 3, maxLength: 3 });
    await check(
      fc.property(labels, fc.array(float32, { minLength: 9, maxLength: 9 }), (names, given) => {
        const values = Float32Array.from([0, 1, 2, 1, 4, 5, 2, 5, 8], (at) => given[at]);
        const [header, ...rows] = cellsOf(Buffer.from(symmetricTsv(names, values)).toString());
        expect([header.slice(1), rows.map((row) => row[0])]).toEqual([names, names]);
        expect(rows.flatMap((row) => row.slice(1).map(numberOf))).toEqual(withoutMinusZero(values));
        const [columns, ...frames] = cellsOf(Buffer.from(seriesTsv(names, values)).toString());
        expect([columns, frames.flat().map(numberOf)]).toEqual([names, withoutMinusZero(values)]);
      }),
      1000,
    );
  });

  test("float32 values are printed without their binary tail", async () => {
    const values = Float32Array.of(0.1, -0.25, 1500, 12.34, 0.00002, -1e20, Number.NaN);
    expect(Buffer.from(seriesTsv(["a"], values)).toString()).toBe(
      "a\n0.1\n-0.25\n1500\n12.34\n0.00002\n-100000002000000000000\nn/a\n",
    );
    await check(
      fc.property(float32, (value) => Object.is(Math.fround(shortFloat32(value)) + 0, value + 0)),
      5000,
    );
  });
});

describe("NumPy", () => {
  const read = (parts) => readNpy(Uint8Array.from(Buffer.concat(parts)), "x");

  test("arrays read back with their shape", async () => {
    await check(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 }),
        fc.array(float32, { minLength: 64 }),
        (shape, pool) => {
          const values = Float32Array.from(
            pool.slice(
              0,
              shape.reduce((a, b) => a * b),
            ),
          );
          const [array] = read([npyHeader(shape), bytesOf(values)]).arrays;
          expect([array.shape, [...array.values], npyHeader(shape).length % 64]).toEqual([
            shape,
            [...values],
            0,
          ]);
        },
      ),
    );
  });

  test("lists of text and of numbers read back", async () => {
    await check(
      fc.property(
        fc.array(awkwardText, { minLength: 1 }),
        (texts) => void expect(read(npyTexts(texts)).texts.get("x")).toEqual(texts),
      ),
    );
    expect([...read(npyNumbers([0.1, null])).arrays[0].values]).toEqual([0.1, Number.NaN]);
  });
});

test("zip archives read back, from whole and from streamed files", () =>
  check(
    fc.asyncProperty(
      fc.array(fc.uint8Array(), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      async (pieces, compress) => {
        const { readable, writable } = new TransformStream();
        const whole = Uint8Array.from(Buffer.concat(pieces));
        const files = [
          { name: "é/whole", content: whole },
          { name: "streamed", content: ReadableStream.from(pieces) },
        ];
        const [archive] = await Promise.all([
          new Response(readable).blob(),
          writeZip(files, writable, { compress }),
        ]);
        const entries = await listZip(archive);
        expect(await Promise.all(entries.map(async (entry) => [entry.name, await entry.bytes()]))).toEqual(
          files.map(({ name }) => [name, whole]),
        );
      },
    ),
    20,
  ));

test("GraphML reads back with any text, and with its types", async () => {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    htmlEntities: true,
  });
  await check(
    fc.property(awkwardText, awkwardText, fc.double({ noNaN: true }), (id, name, weight) => {
      const xml = [
        ...graphmlLines({
          attributes: { rule: name },
          nodes: [{ id, attributes: { [name]: id, absent: null } }],
          edges: [{ source: id, target: id, attributes: { weight, p: Number.NaN } }],
        }),
      ].join("");
      const { key, graph } = parser.parse(xml, true).graphml;
      expect(key.map((each) => [each["attr.name"], each["attr.type"]])).toEqual([
        ["rule", "string"],
        [name, "string"],
        ["weight", "double"],
      ]);
      expect([graph.data["#text"], graph.node.id, graph.node.data["#text"], graph.edge.source]).toEqual([
        name,
        id,
        id,
        id,
      ]);
      expect(Number(graph.edge.data["#text"])).toBe(weight + 0);
    }),
  );
});

test("BrainNet files have six fields for any label, and a symmetric matrix", async () => {
  await check(
    fc.property(awkwardText, fc.double({ noNaN: true, min: 1e-9, max: 1e9 }), (label, weight) => {
      const fields = brainNetNodes([{ label, x: -1.5, y: 2, z: 3, colour: 4, size: weight }])
        .trim()
        .split(/\s+/);
      expect([fields.length, fields.slice(0, 5).map(Number)]).toEqual([6, [-1.5, 2, 3, 4, weight]]);
      const matrix = brainNetEdges(3, [{ source: 0, target: 2, weight }])
        .trim()
        .split(/\s+/);
      expect(matrix.map(Number)).toEqual([0, 0, weight, 0, 0, 0, weight, 0, 0]);
    }),
  );
});
