import { describe, expect, test } from "vitest";
import { ATLAS, expected, fixture, readImport, upperTriangle } from "../testing/read-import.ts";

const { stack, ids } = expected;

describe("stacks", () => {
  test("CONN's results need a list of ids, and are z already", async () => {
    const files = {
      ...ATLAS,
      "firstlevel/SBC/resultsROI_Condition001.mat": fixture("conn.mat"),
      "ids.txt": "x\ny\nw\n",
    };
    expect((await readImport(files)).questions).toMatchObject([{ key: "stackIds" }]);
    const { visits } = await readImport(files, { stackIds: "ids.txt" });
    expect(visits[2]).toMatchObject({
      participant: "w",
      fc: { measure: "z", values: upperTriangle(stack[2].map((row) => row.map(Math.atanh))) },
    });
    expect(visits[1].fc.missingRegions).toHaveLength(4);
  });

  test("NumPy's and MATLAB's axes give the same scans", async () => {
    const python = await readImport({ "all.npz": fixture("stack.npz") }, {}, { path: "all.npz" });
    const matlab = await readImport(
      { "all.mat": fixture("v73.mat"), ids: ids.join("\n") },
      { fcFiles: "all.mat", stackIds: "ids" },
    );
    for (const { visits } of [python, matlab]) {
      expect(visits.map(({ participant, fc }) => [participant, fc.values])).toEqual(
        ids.map((id, at) => [id, upperTriangle(stack[at])]),
      );
    }
  });

  test("a list of the wrong length is refused", async () => {
    const { problems } = await readImport(
      { "all.mat": fixture("v7.mat"), ids: "a\nb" },
      { fcFiles: "all.mat", stackIds: "ids" },
    );
    expect(problems).toEqual([expect.stringMatching(/^all.mat: it is 4 × 4 × 3, which is no stack of 2/)]);
  });
});
