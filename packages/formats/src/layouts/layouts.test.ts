import { describe, expect, test } from "vitest";
import { names, readImport, SC } from "../testing/read-import.ts";

describe("patterns and manifests", () => {
  test("a pattern finds participants and visits at any depth", async () => {
    const files = {
      "x/p1/t1/p1_dti.txt": SC,
      "x/p1/t2/p1_dti.txt": SC,
      "x/p1/t2/p9_dti.txt": SC,
      "x/p1/t1/._p1_dti.txt": "",
    };
    expect(names(await readImport(files, { scFiles: "{participant}/{visit}/{participant}_*.txt" }))).toEqual([
      "p1 t1",
      "p1 t2",
    ]);
  });

  test.each([
    [{ scFiles: "{participant}_fc.txt" }, /No file fits scFiles=.*"a_1.txt"/],
    [{ scFiles: "{participant}_*.txt" }, /"a" has duplicate SC scans.*a_1.txt and a_2.txt/],
    [{}, /holds no manifest.*scFiles/],
  ])("%j is refused", async (settings, message) => {
    expect((await readImport({ "a_1.txt": SC, "a_2.txt": SC }, settings)).problems).toEqual([
      expect.stringMatching(message),
    ]);
  });

  test("a lone table of phenotypes is not taken for a manifest", async () => {
    const { problems } = await readImport({ "a_1.txt": SC, "table.csv": "code,age,sex\na,9,f" }, {});
    expect(problems).toEqual([expect.stringMatching(/holds no manifest/)]);
  });

  test("paths are relative to the manifest, and a missing file is named with its line", async () => {
    const files = {
      "t/m.csv": "participant_id,sc_file\na,..\\sc\\a.txt\nb,./b.txt",
      "sc/a.txt": SC,
      "b.txt": SC,
    };
    const { visits, problems } = await readImport(files, {}, { path: "t/m.csv" });
    expect(visits[0].sc.file).toBe("sc/a.txt");
    expect(problems).toEqual([expect.stringMatching(/^t\/m.csv line 3: the file .\/b.txt does not exist/)]);
  });
});
