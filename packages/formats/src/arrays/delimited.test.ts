import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asText } from "../testing/read-import.ts";
import { readAnyText, readText } from "./delimited.ts";
import { readPlainNumbers } from "./plain-numbers.ts";

const read = (text: string, options = {}) => readText(Buffer.from(text), options).arrays[0];
const VALUES = [1, 0.25, -0.5, 0.25, 1, 0.125, -0.5, 0.125, 1];
const CLEAN = "1,0.25,-0.5\n0.25,1,0.125\n-0.5,0.125,1\n";
const LABELLED = "Node,a,b,c\na,1,0.25,-0.5\nb,0.25,1,0.125\nc,-0.5,0.125,1\n";

describe.each([
  ["bare", CLEAN, undefined],
  ["labelled", LABELLED, ["a", "b", "c"]],
])("a %s matrix is the same", (_, clean, labels) => {
  const lines = (change: (line: string) => string) => clean.trimEnd().split("\n").map(change).join("\n");
  test.each([
    ["with semicolons and decimal commas", clean.replaceAll(",", ";").replaceAll(".", ",")],
    ["with tabs and decimal commas", clean.replaceAll(",", "\t").replaceAll(".", ",")],
    ["with spaces and decimal commas", clean.replaceAll(",", " ").replaceAll(".", ",")],
    ["with a byte-order mark and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["with carriage returns alone", clean.replaceAll("\n", "\r")],
    ["under a title", `Connectivity of scan 12,,\nExported 2024,,\n,,\n${clean}`],
    ["above a remark", `${clean}\nSource: our lab\n`],
    ["under comments", `# command_history: tck2connectome a b\n# version 3\n${clean}`],
    ["with blank rows", clean.replaceAll("\n", "\n\n,,\n")],
    ["with stray spaces", lines((line) => ` ${line.replaceAll(",", " , ")}  `)],
    ["with a closing delimiter", lines((line) => `${line},`)],
    ["with every cell quoted", lines((line) => `"${line.replaceAll(",", '","')}"`)],
    ["with typeset minus signs", clean.replaceAll("-", "−")],
    ["after Excel's line that names the delimiter", `sep=;\n${clean.replaceAll(",", ";")}`],
  ])("%s", (_, text) => {
    const array = read(text);
    expect([array.shape, [...array.values], array.labels[1]]).toEqual([[3, 3], VALUES, labels]);
  });
});

test.each([
  ["R's header, which has no corner", '"a" "b"\n"a" 1 0.5\n"b" 0.5 1\n', ["a", "b"]],
  ["R's write.csv", '"","a","b"\n"a",1,0.5\n"b",0.5,1\n', ["a", "b"]],
  ["pandas' numbers", ",0,1\n0,1,0.5\n1,0.5,1\n", ["0", "1"]],
  ["AFNI's codes", "#2001\t#2002\n1\t0.5\n0.5\t1\n", ["2001", "2002"]],
  ["NumPy's header", "# a b\n1 0.5\n0.5 1\n", ["a", "b"]],
  ["a column of times", "time,a,b\n0,1,0.5\n2.5,0.5,1\n", ["a", "b"]],
])("labels are read from %s", (_, text, labels) => {
  expect(read(text)).toMatchObject({ values: Float32Array.of(1, 0.5, 0.5, 1), labels: { 1: labels } });
});

test("a spreadsheet's error in the first cell is a missing value, not a comment", () => {
  expect([...read("#N/A,1\n2,3\n4,5\n6,7\n").values]).toEqual([NaN, 1, 2, 3, 4, 5, 6, 7]);
});

test("empty cells are missing values, even where they fill a region's row", () => {
  expect([...read("1,,0.5\n,,\n0.5,,1\n").values]).toEqual([1, NaN, 0.5, NaN, NaN, NaN, 0.5, NaN, 1]);
  expect([...read(",5,3\n5,,2\n3,2,\n").values]).toEqual([NaN, 5, 3, 5, NaN, 2, 3, 2, NaN]);
});

test("1,234 is settled by the other numbers, or asked", () => {
  expect(read("0\t1,234\n1,234\t0,5\n").values[1]).toBe(Math.fround(1.234));
  expect(read("0\t1,234\n1,234\t2,345.5\n").values[1]).toBe(1234);
  expect(() => read("0\t1,234\n1,234\t0\n")).toThrow("--set decimal=point or --set decimal=comma");
  expect(() => read("0;1.234\n1.234;0\n")).toThrow("--set decimal=");
  expect(read("0;1.234\n1.234;0\n", { decimal: "comma" }).values[1]).toBe(1234);
  expect(read("0.5\t1.234\n1.234\t0\n", { decimal: "comma" }).values[1]).toBe(Math.fround(1.234));
});

test.each([
  ["1 2 3\n4 5 6\n7 8", /line 3 has 2 values where the others have 3.*truncated/],
  ["1 2 3\n4 x 6\n7 8 9", /line 2, column 2 holds "x"/],
  ["1 2 3\n4 5 6\n7 8 1e", /line 3, column 3 holds "1e"/],
  ["1 2 3\n4 5 6\n7 8 9\n1 oops oops", /line 4/],
  ["a,b\n1,2,3,4\n5,6,7,8", /line 1 names 2 columns/],
  ["a,b\n1 mm,2\n3 mm,4\n5 mm,6", /line 2, column 1 holds "1 mm"/],
  ["\n \n", /empty/],
  ["version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n", /Git LFS/],
])("%j is refused with its place and cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("the fast path and the general reader agree with JavaScript on every number", async () => {
  const spelled = fc.oneof(
    fc
      .double({ noNaN: true, min: -1e30, max: 1e30 })
      .filter((value) => Math.abs(value) > 1e-200)
      .map(String),
    fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value.toExponential(18)),
    fc.integer().map(String),
    fc.constantFrom("nan", "n/a", "Inf", "NaN"),
  );
  const grid = fc
    .integer({ min: 2, max: 6 })
    .chain((width) => fc.array(fc.array(spelled, { minLength: width, maxLength: width }), { minLength: 3 }));
  await fc.assert(
    fc.property(grid, fc.constantFrom(" ", "   ", ",", "\t"), fc.boolean(), (rows, delimiter, headed) => {
      const header = headed ? [rows[0].map((_, at) => `r${at}`)] : [];
      const bytes = Buffer.from(asText([...header, ...rows], delimiter));
      const fast = readPlainNumbers(bytes);
      expect(fast).toEqual(readAnyText(bytes, {}).arrays[0]);
      expect(fast.values).toEqual(
        Float32Array.from(rows.flat(), (cell) => (cell === "Inf" ? Infinity : Number(cell))),
      );
    }),
    { seed: 6, numRuns: 300 },
  );
});
