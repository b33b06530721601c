import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pearson } from "@commissure/science/statistics/descriptive";
import { describe, expect, test } from "vitest";
import { hasRealData, type RealStudy, realStudy, unpackRealData } from "../src/real-studies.ts";
import { server } from "../src/shared-server.ts";
import { storedValues } from "../src/stored-values.ts";

async function countsOf(name: RealStudy) {
  const query =
    "query ($name: String!) { study(name: $name) { counts { participants sc fc timeseries youngest oldest sites } } }";
  return (await server.graphql(query, { name: await realStudy(server, name) })).study.counts;
}

const females = async (name: RealStudy) =>
  (
    await server.cypher(
      "MATCH (:Study {name: $name})-[:ENROLLED]->()-[:ATTENDED]->(visit {sex: 'female'}) RETURN count(*) AS count",
      { name },
    )
  )[0].count;

/** Read without any of the importer's code. */
const rowsIn = (file: string) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .filter((line) => !line.startsWith("#"))
    .map((line) =>
      line
        .trim()
        .split(/[\s,]+/)
        .map(Number),
    );

describe.runIf(hasRealData)("the public studies import from their original files", () => {
  test("nki-rockland, with each participant's SC, FC and coupling", async () => {
    expect(await countsOf("nki-rockland")).toMatchObject({
      participants: 196,
      sc: 196,
      fc: 196,
      youngest: 4,
      oldest: 85,
    });
    expect(await females("nki-rockland")).toBe(82);
    const root = await unpackRealData(server.home, "nki-rockland");
    const [{ participantId, values }] = await storedValues(server, "nki-rockland", "sc");
    const rows = rowsIn(join(root, `NKI_Rockland/${participantId}_DTI_connectivity_matrix_file.txt`));
    expect(values).toEqual(Float32Array.from(rows.flatMap((row, i) => row.slice(i + 1))));
    const networks = await server.cypher(
      "MATCH (:Study {name: 'nki-rockland'})-[:ENROLLED]->()-[:ATTENDED]->()-[:HAS_NETWORK]->(network {kind: 'visit'}) RETURN network.edgeTypes AS types, count(*) AS count",
    );
    expect(networks).toEqual([{ types: ["SC", "FC", "COUPLING"], count: 196 }]);
  });

  test("ucla-autism, whose SC and FC agree only once their regions are aligned", async () => {
    expect(await countsOf("ucla-autism")).toMatchObject({ participants: 104, sc: 94, fc: 79 });
    const [sc, fc] = await Promise.all(
      ["sc", "fc"].map(async (kind) => {
        const visits = await storedValues(server, "ucla-autism", kind);
        const scale = kind === "sc" ? Math.log1p : Number;
        return Float64Array.from(
          visits[0].values,
          (_, pair) => visits.reduce((sum, { values }) => sum + scale(values[pair]), 0) / visits.length,
        );
      }),
    );
    // In the files' own orders, it is 0.26.
    expect(pearson(sc, fc)).toBeCloseTo(0.49, 2);
  });

  test("abide-aal, whose empty regions stay missing", async () => {
    expect(await countsOf("abide-aal")).toMatchObject({
      participants: 390,
      timeseries: 390,
      fc: 390,
      sites: { length: 8 },
    });
    expect(await females("abide-aal")).toBe(52);
    const incomplete = await server.cypher(
      `MATCH (:Study {name: 'abide-aal'})-[:ENROLLED]->()-[:ATTENDED]->(visit)-[:HAS]->(scan {kind: 'fc'}) WHERE size(scan.missingRegions) > 0
       RETURN size(scan.missingRegions) AS missing ORDER BY missing`,
    );
    expect(incomplete.map(({ missing }) => missing)).toEqual([1, 1, 2]);
  });

  test("cni-aal, whose rows are regions", async () => {
    expect(await countsOf("cni-aal")).toMatchObject({
      participants: 200,
      timeseries: 200,
      youngest: 8.02,
      oldest: 12.95,
    });
    expect(await females("cni-aal")).toBe(61);
    const [{ participantId, values }] = await storedValues(server, "cni-aal", "fc");
    const regions = rowsIn(
      join(await unpackRealData(server.home, "cni-aal"), `Training/${participantId}/timeseries_aal.csv`),
    );
    expect([values[0], values[114]]).toEqual(
      [1, 115].map((other) => expect.closeTo(pearson(regions[0], regions[other]), 5)),
    );
  });
});
