import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FormatError } from "../errors.ts";
import { expected, fixture } from "../testing/read-import.ts";
import { writeZip } from "../writers/zip.ts";
import { readArrays } from "./formats.ts";

function nested({ shape, strides, values }, offset = 0, axis = 0) {
  if (axis === shape.length) return Math.fround(values[offset]);
  return Array.from({ length: shape[axis] }, (_, at) =>
    nested({ shape, strides, values }, offset + at * strides[axis], axis + 1),
  );
}

const rounded = (value) => (Array.isArray(value) ? value.map(rounded) : Math.fround(value));
const { series, counts, stack, labels, ids } = expected;
const stackLast = stack[0].map((row, i) => row.map((_, j) => stack.map((matrix) => matrix[i][j])));

const CASES: [file: string, variable: string, values: unknown][] = [
  ["series-f8.npy", "", series],
  ["series-big-endian-fortran.npy", "", series],
  ["counts-i8.npy", "", counts],
  ["counts-f2.npy", "", counts],
  ["stack.npz", "fc", stack],
  ["v4.mat", "series", series],
  ["v4.mat", "sparse", counts],
  ["v5.mat", "sparse", counts],
  ...["v5.mat", "v7.mat", "v73.mat"].flatMap((file): [string, string, unknown][] => [
    [file, "series", series],
    [file, "result.counts", counts],
    [file, "stack", stackLast],
  ]),
  ["fc.pconn.nii", "", stack[0]],
  ["series.ptseries.nii", "", series],
  ["scaled.pconn.nii", "", counts],
  ["counts.shape.gii", "", counts],
  ["series.shape.gii", "", series],
];

test.each(CASES)("%s %s holds what its writer was given", async (file, variable, values) => {
  const { arrays } = await readArrays(fixture(file));
  expect(nested(arrays.find(({ name }) => name === variable))).toEqual(rounded(values));
});

test("names come with the numbers", async () => {
  for (const file of ["v5.mat", "v7.mat", "v73.mat"]) {
    expect((await readArrays(fixture(file))).texts.get("result.regions")).toEqual(labels);
  }
  expect((await readArrays(fixture("stack.npz"))).texts.get("participant_id")).toEqual(ids);
  expect((await readArrays(fixture("series.ptseries.nii"))).arrays[0].labels).toEqual([undefined, labels]);
});

test("a changed byte in an uncompressed archive is caught by its checksum", async () => {
  const { readable, writable } = new TransformStream();
  const members = [{ name: "x.npy", content: fixture("series-f8.npy") }];
  const [archive] = await Promise.all([new Response(readable).bytes(), writeZip(members, writable)]);
  expect((await readArrays(archive)).arrays).toHaveLength(1);
  archive[Buffer.from(archive).indexOf("NUMPY") + 200] ^= 1;
  await expect(readArrays(archive)).rejects.toThrow("damaged");
});

test("an archive with another compression is not called damaged", async () => {
  const archive = fixture("stack.npz");
  const bzip2 = 12;
  archive[8] = archive[archive.indexOf("PK\x01\x02") + 10] = bzip2;
  await expect(readArrays(archive)).rejects.toThrow(/bzip2.*Unpack it first/);
});

test("pickled objects are refused with the way to convert them", async () => {
  await expect(readArrays(fixture("pickled.npy"))).rejects.toThrow(/pickled.*numpy\.savez/);
});

test("a sparse matrix that would fill the memory is refused before it is made", async () => {
  const header = Buffer.from(Uint32Array.of(2, 1, 3, 0, 2).buffer);
  const bytes = Buffer.concat([header, Buffer.from("s\0"), Buffer.from(Float64Array.of(1e6, 1e6, 0).buffer)]);
  await expect(readArrays(bytes)).rejects.toThrow(/unpacks to at least .* the limit is 1 GiB/);
});

describe.each([...new Set(CASES.map(([file]) => file)), "mrtrix.csv"])("damage to %s", (file) => {
  const whole = fixture(file);
  const place = fc.nat(whole.length - 1);
  const runs = { seed: 6, numRuns: file === "v73.mat" ? 40 : 150 };
  const outcome = (bytes: Uint8Array) =>
    readArrays(bytes).then(
      () => "read",
      (error) => (error instanceof FormatError ? "refused" : error),
    );

  test("gives values or a message, and nothing else", async () => {
    const changes = fc.array(fc.tuple(place, fc.constantFrom(0, 1, 14, 127, 128, 255)), {
      minLength: 1,
      maxLength: 6,
    });
    await fc.assert(
      fc.asyncProperty(changes, async (edits) => {
        const bytes = Buffer.from(whole);
        for (const [at, byte] of edits) bytes[at] = byte;
        expect(["read", "refused"]).toContain(await outcome(bytes));
      }),
      runs,
    );
  });

  // Text has no declared length, and a MAT file may end after any variable.
  if (!/\.(np.|nii)$|v73/.test(file)) return;
  test("is refused where it cuts the file short", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 16, max: whole.length - 1 }),
        async (length) => (await outcome(whole.subarray(0, length))) === "refused",
      ),
      runs,
    );
  });
});
