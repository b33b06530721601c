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

test("a workbook's merged cells hold for each row, and a formula without a result is refused", async () => {
  const files = { "people.csv": fixture("visits.xlsx"), "a_1.txt": SC, "a_2.txt": SC };
  const read = (sheet: string) =>
    readImport(files, { scFiles: "{participant}_{visit}.txt", sheet, decimal: "comma" });
  expect((await read("Visits")).visits).toMatchObject([
    { age: 9.125, site: "Oslo", phenotypes: { scanned: "2020-02-01T08:20:00" } },
    { age: 11, site: "Oslo" },
  ]);
  expect((await read("Formulas & more")).problems).toEqual([expect.stringMatching(/cell C2 has a formula/)]);
});

test("a gap in a table with spaces between its cells does not shift the row", async () => {
  expect((await people("id age iq\na 9 100\nb   110\n", ["a", "b"])).problems).toEqual([
    expect.stringMatching(/line 3 has 2 cells under 3 headings/),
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
    expect((await people("id,age\n7,10\n100,11", ["007", "100"])).questions).toMatchObject([
      { key: "matchIds" },
    ]);
    expect((await people("id,age\n7,10", ["007"], { matchIds: "number" })).visits).toMatchObject([
      { age: 10 },
    ]);
  });

  test("ids that differ in their endings are not offered a pairing by number, which mixes people up", async () => {
    const { questions } = await people("id,age\nASD1_dti,10\nTD1_dti,11\nTD2_dti,12", [
      "ASD1B",
      "TD1",
      "TD2",
    ]);
    expect(questions).toMatchObject([{ key: "matchIds", options: ["prefix", "exact"] }]);
  });

  test("exclude finds an id without its prefix, and says where it finds nobody", async () => {
    const { visits, notes } = await people("id\nsub-01\nsub-02", ["sub-01", "sub-02"], {
      exclude: "01,typo",
    });
    expect([visits.map(({ participant }) => participant), notes]).toEqual([
      ["sub-02"],
      expect.stringMatching(/exclude names people who are in no file/),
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

  test.each([
    ["age_wks", [26], [0.5]],
    ["AgeInMonths", [6], [0.5]],
    ["age", ["6 months", "018M", "2y", "365.25 d"], [0.5, 1.5, 2, 1]],
    ["age", [4, 9, 20, 85], [4, 9, 20, 85]],
    ["age", [9, 12, 15, 18, 21, 12], [9, 12, 15, 18, 21, 12]],
    ["interview_age", [700, 777, 1000], [58.33, 64.75, 83.33]],
    ["interview_age", [120, 777], [10, undefined]],
  ])("%s of %j is read without a question", async (heading, cells, years) => {
    const { visits, questions } = await column(heading, cells);
    expect([visits.map(({ age }) => age && Number(age.toFixed(2))), questions]).toEqual([years, []]);
  });

  test.each([
    ["infants' months", "age", [2, 7, 13.5]],
    ["a schedule of months", "age", [6, 6, 12, 12, 24, 24]],
    ["preterm weeks", "scan_age", [29.14, 37.71, 39.86]],
    ["preschoolers' months", "age", [38, 50, 71]],
    ["bare numbers among months", "age", ["6 months", 14]],
    ["a table about infants", "age,birth_age", ["7,39", "14,40"]],
    ["visits named by month", "age,visit", ["7,ses-6mo", "14,ses-12mo"]],
  ])("the unit is asked for %s, and no age is kept meanwhile", async (_, heading, cells) => {
    const { visits, questions } = await column(heading, cells);
    expect([visits[0].age, questions]).toMatchObject([undefined, [{ key: "ageUnit" }]]);
    expect((await column(heading, cells, { ageUnit: "months" })).questions).toEqual([]);
  });

  test("a word that names a visit is no unit, and a heading is not silently overruled", async () => {
    for (const ageColumn of ["age_6month", "age_day1", "age_today"])
      expect(await ages(ageColumn, [12], { ageColumn })).toEqual([12]);
    expect((await column("age_years", [12], { ageUnit: "months" })).problems).toEqual([
      expect.stringMatching(/is in years, but ageUnit says months/),
    ]);
  });

  const twice = (first: number, step: number, settings = {}) => {
    const rows = [0, 1, 2].flatMap((at) => [
      `p${at},1,${first + at / 10},sc`,
      `p${at},2,${first + at / 10 + step},sc`,
    ]);
    return readImport({ "manifest.csv": ["id,visit,age,sc_file", ...rows].join("\n"), sc: SC }, settings);
  };

  test("visits that would be six years apart are asked about", async () => {
    expect((await twice(6.2, 6)).questions).toMatchObject([{ key: "ageUnit" }]);
    expect((await twice(6.2, 2)).questions).toEqual([]);
  });

  test("a baseline age that was copied to every visit is asked about", async () => {
    expect((await twice(9, 0)).questions).toMatchObject([{ key: "repeatedAges" }]);
    expect((await twice(9, 0, { repeatedAges: "right" })).visits[1].age).toBe(9);
    const [first, second] = (await twice(9, 0, { repeatedAges: "baseline", baselineVisit: "1" })).visits;
    expect([first.age, second.age, second.phenotypes]).toEqual([9, undefined, { baseline_age: 9 }]);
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
  expect(await values("x", [999, -9999, 950])).toEqual([999, undefined, 950]);
  expect(await values("x", ["999.0", 3], { missing: "999" })).toEqual([undefined, 3]);
  expect((await column("x", [999, 104])).questions).toMatchObject([{ key: "strayCodes" }]);
  expect(await values("x", [999, 104], { strayCodes: "missing" })).toEqual([undefined, 104]);
  expect(await values("x", [999, 104], { strayCodes: "values" })).toEqual([999, 104]);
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
