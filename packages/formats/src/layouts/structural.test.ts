import { describe, expect, test } from "vitest";
import { ATLAS, expected, fixture, readImport, readOne, SC } from "../testing/read-import.ts";

const { labels } = expected;

describe("structural pipelines", () => {
  const SUMS = [4, 0, 580, 16, 0, 6];
  const qsirecon = { ...ATLAS, "sub-01/dwi/sub-01_space-T1w_connectivity.mat": fixture("qsirecon.mat") };

  test("QSIRecon needs a choice of matrix, which brings its own labels and measure", async () => {
    expect((await readImport(qsirecon)).questions).toMatchObject([
      { key: "scVariable", options: { length: 3 } },
    ]);
    const read = async (scVariable: string) => (await readImport(qsirecon, { scVariable })).visits[0].sc;
    expect(await read("atlas_A_sift_radius2_count_connectivity")).toMatchObject({
      values: SUMS,
      measure: "sift_radius2_count",
    });
    expect(await read("atlas_B_radius2_count_connectivity")).toMatchObject({
      values: SUMS,
      measure: "radius2_count",
    });
  });

  test("a length is taken for SC only on the user's word", async () => {
    const scVariable = "atlas_A_radius2_meanlength_connectivity";
    expect((await readImport(qsirecon, { scVariable })).questions).toMatchObject([{ key: "scMeasure" }]);
    expect((await readImport(qsirecon, { scVariable, scMeasure: "length" })).visits[0].sc.measure).toBe(
      "length",
    );
  });

  test("a GIFTI file that is named alone is one scan", async () => {
    const path = "sub-01_full-connectome.shape.gii";
    const { visits } = await readImport({ [path]: fixture("counts.shape.gii") }, { kind: "sc" }, { path });
    expect(visits).toMatchObject([{ participant: "sub-01", sc: { values: SUMS.map((sum) => sum / 2) } }]);
  });

  test("DSI Studio's names are one text of bytes", async () => {
    expect((await readOne("sc", fixture("dsi-studio.mat"), labels)).scan).toMatchObject({
      values: SUMS,
      measure: "number of tracts",
    });
  });

  test("MRtrix's triangle keeps its weights", async () => {
    expect((await readOne("sc", fixture("mrtrix.csv"))).scan.values).toEqual([2, 0, 4]);
    expect(
      (await readOne("sc", fixture("mrtrix-unassigned.txt"), ["a", "b", "c"], { unassigned: "drop" })).scan
        .values,
    ).toEqual([2, 0, 4]);
  });

  test("MRtrix's unassigned row is never taken for a region, and FC loses none", async () => {
    const [unassigned, drop] = [fixture("mrtrix-unassigned.txt"), { unassigned: "drop" }];
    expect((await readOne("sc", unassigned, ["a", "b", "c"])).problems[0]).toContain("unassigned=drop");
    expect((await readOne("sc", unassigned, ["a", "b", "c", "absent"], drop)).problems[0]).toContain(
      "it has 3 regions",
    );
    expect((await readOne("fc", "1 .5 .25\n.5 1 .75\n.25 .75 1", undefined, drop)).scan.values).toEqual([
      0.5, 0.25, 0.75,
    ]);
  });

  test("probtrackx's rows are divided by their waytotal before averaging", async () => {
    const files = {
      "s1/net/fdt_network_matrix": "0  10  0  \n30  0  20  \n0  10  0  \n",
      "s1/net/waytotal": "10\n40\n20\n",
    };
    const { visits } = await readImport(files, { scFiles: "{participant}/net/fdt_network_matrix" });
    expect(visits[0].sc).toMatchObject({ values: [0.875, 0, 0.5], measure: "share of waytotal" });
  });

  test("probtrackx's lengths are not divided, and its shares never pass for counts", async () => {
    const files = {
      "a/fdt_network_matrix_lengths": SC,
      "a/fdt_network_matrix": SC,
      "a/waytotal": "10\n40\n20\n",
      "b/fdt_network_matrix": SC,
    };
    const lengths = await readImport(files, { scFiles: "{participant}/*_lengths", scMeasure: "length" });
    expect(lengths.visits[0].sc.values).toEqual([1, 2, 3]);
    const mixed = await readImport(files, {
      scFiles: "{participant}/fdt_network_matrix",
      scMeasure: "count",
    });
    expect(mixed.problems).toEqual([expect.stringMatching(/different measures of SC/)]);
  });
});
