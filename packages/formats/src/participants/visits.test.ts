import { describe, expect, test } from "vitest";
import { fixture, readImport } from "../testing/read-import.ts";

const SC = "0 1 2\n1 0 3\n2 3 0\n";
const people = (table: string | Uint8Array, ids: string[], settings = {}) =>
  readImport(
    { "people.csv": table, ...Object.fromEntries(ids.map((id) => [`${id}.txt`, SC])) },
    { scFiles: "{participant}.txt", ...settings },
  );
const details = ({ visits }) => visits.map(({ sc: _, ...rest }) => rest);
const column = async (name: string, cells: unknown[], settings = {}) =>
  people(
    `id,${name}\n${cells.map((cell, at) => `p${at},${cell}`).join("\n")}`,
    cells.map((_, at) => `p${at}`),
    settings,
  );

describe("a table as people save it gives the same visits", () => {
  const clean = "participant_id,age,sex,site,score\na,12.5,F,Oslo,1.25\nb,9,M,Bern,n/a\n";
  test.each([
    ["with semicolons and decimal commas", clean.replaceAll(",", ";").replaceAll(".", ",")],
    ["with a byte-order mark and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["with title rows", `Our study,,,,\nExported:,2024-01-01,,,\n,,,,\n${clean}`],
    ["with blank rows and a remark", `${clean.replaceAll("\n", "\n\n,,,,\n")}Two people in all\n`],
    [
      "in other letter case",
      clean
        .replace("participant_id,age,sex,site", "Participant ID,AGE,Sex,Site")
        .replace("F", "female")
        .replace(",M,", ",MALE,"),
    ],
    ["with stray spaces", clean.replaceAll(",", " , ")],
    [
      "with pandas' row numbers",
      ",participant_id,age,sex,site,score\n0,a,12.5,F,Oslo,1.25\n1,b,9.0,M,Bern,\n",
    ],
    ["with the sub- prefix left to the files", clean],
  ])("%s", async (name, text) => {
    const result = await people(text, name.includes("sub-") ? ["sub-a", "sub-b"] : ["a", "b"]);
    expect(details(result)).toEqual([
      { participant: "a", visit: "1", age: 12.5, sex: "female", site: "Oslo", phenotypes: { score: 1.25 } },
      { participant: "b", visit: "1", age: 9, sex: "male", site: "Bern", phenotypes: {} },
    ]);
  });
});

test("a workbook's sheet is asked, and its text ids and dates are kept", async () => {
  const book = fixture("participants.xlsx");
  expect((await people(book, ["007", "7"])).questions).toMatchObject([
    { key: "sheet", options: ["Notes", "People"] },
  ]);
  expect(details(await people(book, ["007", "7"], { sheet: "People" }))).toEqual([
    { participant: "007", visit: "1", age: 12.125, sex: "female", phenotypes: { Scanned: "2020-02-01" } },
    { participant: "7", visit: "1", age: 9, sex: "male", phenotypes: {} },
  ]);
});

describe("ids", () => {
  test("007 and 7 stay apart", async () => {
    const { visits } = await readImport({
      "manifest.csv": "participant_id,age,sc_file\n007,10,sc\n7,20,sc",
      sc: SC,
    });
    expect(visits).toMatchObject([
      { participant: "007", age: 10 },
      { participant: "7", age: 20 },
    ]);
  });

  test("lost zeros are paired only when the user says so", async () => {
    expect((await people("id,age\n7,10", ["007"])).questions).toMatchObject([{ key: "matchIds" }]);
    expect((await people("id,age\n7,10", ["007"], { matchIds: "number" })).visits).toMatchObject([
      { age: 10 },
    ]);
  });

  test("the column that holds the files' ids is found, and what does not pair is listed", async () => {
    const { visits, plan } = await people("subject,FILE\n1,x1\n2,x2", ["x1", "mean"]);
    expect(visits).toMatchObject([{ participant: "x1" }]);
    expect(plan).toMatchObject({ unmatchedFiles: ["mean.txt"], unmatchedRows: ["x2 (people.csv line 3)"] });
  });

  test("two rows for one visit are asked about, and merged only where they can be", async () => {
    const table = "id,age,sex\na,10,F\na,11,F";
    expect((await people(table, ["a"])).questions).toMatchObject([{ key: "repeatedRows" }]);
    expect((await people(table, ["a"], { repeatedRows: "merge" })).visits).toMatchObject([{ age: 10.5 }]);
    expect((await people(table.replace(/F$/, "M"), ["a"], { repeatedRows: "merge" })).problems).toEqual([
      expect.stringMatching(/different sex/),
    ]);
  });
});

describe("age", () => {
  const ages = async (...args: Parameters<typeof column>) =>
    (await column(...args)).visits.map(({ age }) => age);

  test("12 and 14 at two visits are both used", async () => {
    const { visits } = await readImport({
      "manifest.csv": "participant_id,visit,age,sc_file\na,1,12,sc\na,2,14,sc",
      sc: SC,
    });
    expect(visits.map(({ age }) => age)).toEqual([12, 14]);
  });

  test("89+, -9999 and 999 never become ordinary ages", async () => {
    const { visits } = await column("age", [30, "89+", -9999, 999]);
    expect(visits.map(({ age }) => age)).toEqual([30, undefined, undefined, undefined]);
    expect(visits[1].phenotypes).toEqual({ age_censored: "89+" });
  });

  test("months are taken from the heading, or asked", async () => {
    expect(await ages("interview_age", [120, 18])).toEqual([10, 1.5]);
    expect(await ages("Age (months)", [18])).toEqual([1.5]);
    expect((await column("age", [108, 132])).questions).toMatchObject([{ key: "ageUnit" }]);
    expect(await ages("age", [108, 132], { ageUnit: "months" })).toEqual([9, 11]);
  });

  test("text is refused with its line", async () => {
    expect((await column("age", [9, "ten"])).problems).toEqual([
      expect.stringMatching(/^people.csv line 3: the age "ten"/),
    ]);
  });
});

test("numeric sex codes are never guessed", async () => {
  expect((await column("sex", [1, 2])).questions).toMatchObject([
    { key: "sexCodes", options: ["1:male,2:female", "1:female,2:male"] },
  ]);
  const { visits } = await column("sex", ["1.0", 2, -9999], { sexCodes: "1=female,2=male" });
  expect(visits.map(({ sex }) => sex)).toEqual(["female", "male", undefined]);
});

test("phenotypes keep codes as text, and lose only what is declared missing", async () => {
  const values = async (...args: Parameters<typeof column>) =>
    (await column(...args)).visits.map(({ phenotypes }) => phenotypes.x);
  expect(await values("x", ["01", "1"])).toEqual(["01", "1"]);
  expect(await values("x", ["control", "CONTROL", "control"])).toEqual(["control", "control", "control"]);
  expect(await values("x", ["AA", "Aa", "aa"])).toEqual(["AA", "Aa", "aa"]);
  expect(await values("x", [999, -9999, 3])).toEqual([999, undefined, 3]);
  expect(await values("x", [999, 3], { missing: "999" })).toEqual([undefined, 3]);
});

test("columns named after the atlas's regions are regional values, in any order", async () => {
  const { visits } = await readImport({
    "manifest.csv": "participant_id,c,iq,A\np,3,100,1\nq,n/a,90,2",
    "atlas.csv": "label\na\nb\nc",
  });
  expect(visits).toMatchObject([
    { regional: Float32Array.of(1, NaN, 3), phenotypes: { iq: 100 } },
    { regional: Float32Array.of(2, NaN, NaN) },
  ]);
});
