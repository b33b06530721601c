import { correlateSeries } from "@commissure/science/connectome/correlation";
import { unpackTriangle } from "@commissure/science/connectome/triangle";
import { simulateSeries } from "@commissure/science/joint-ggm/simulation/cohorts";
import { createRandom } from "@commissure/science/random/random";
import { describe, expect, test } from "vitest";
import { AGES, GRAPHS, named, PLANTED, quickRun, REGIONS, refusal, run } from "../src/joint-ggm.ts";
import { hasRealData, realStudy } from "../src/real-studies.ts";
import type { Answer } from "../src/server.ts";
import { server } from "../src/shared-server.ts";
import { importTabled } from "../src/tabled-study.ts";

describe("one scan per person", () => {
  const random = createRandom(2);
  const people = GRAPHS.flatMap((graph, k) =>
    Array.from({ length: 14 }, (_, person) => {
      const series = simulateSeries(graph, REGIONS, 150, random);
      const fc = unpackTriangle(correlateSeries(series, REGIONS), REGIONS, new Float32Array(REGIONS ** 2), 1);
      return {
        cells: { participant_id: `p${k}-${person}`, age: AGES[k], scanner: k < 2 ? "old" : "new" },
        series,
        fc,
      };
    }),
  );
  const fields = "input groups { psi } changes { nodes { source { label } target { label } pattern } }";
  const changesOf = ({ changes }: Answer) =>
    named(
      changes.nodes.map((node: Answer) => ({
        source: node.source.label,
        target: node.target.label,
        pattern: node.pattern.toLowerCase().replace("_", "-"),
      })),
    );

  test("time series, their FC and both together find the planted changes", async () => {
    await importTabled(
      server,
      "ggm-series",
      REGIONS,
      people.map(({ cells, series }) => ({ cells, files: { timeseries_file: series } })),
    );
    // Here the stored FC is thresholded, so it must be neither used for the series nor accepted alone.
    const both = people.map(({ cells, series, fc }) => ({
      cells,
      files: { timeseries_file: series, fc_file: fc.map((r) => Math.max(0, r)) },
    }));
    await importTabled(server, "ggm-both", REGIONS, both);
    await importTabled(
      server,
      "ggm-fc",
      REGIONS,
      people.map(({ cells, fc }) => ({ cells, files: { fc_file: fc } })),
    );

    const series = await quickRun("ggm-series", { refits: 2 }, fields);
    expect(series.input).toBe("TIMESERIES");
    expect(changesOf(series)).toEqual(PLANTED);
    expect(await quickRun("ggm-both", {}, fields)).toEqual(series);
    const matrices = await quickRun("ggm-fc", {}, fields);
    expect(matrices.input).toBe("FC");
    expect(changesOf(matrices)).toEqual(PLANTED);
    expect(await refusal("ggm-both", { input: "fc" })).toMatch(/look thresholded/);
    expect(await refusal("ggm-series", { covariates: ["scanner"] })).toMatch(/do not overlap in "scanner"/);
  });
});

describe.runIf(hasRealData)("real studies", () => {
  test("abide-aal gives five networks that join left and right partners, and names whom it left out", async () => {
    const { summary, table } = await run(await realStudy(server, "abide-aal"), "refits=0");
    expect(summary).toMatchObject({ input: "timeseries", covariates: ["site", "motion"] });
    expect(table("groups").map(({ participants }) => Number(participants))).toEqual([98, 65, 57, 33, 83]);
    const gaps = table("excluded").filter(({ reason }) => reason === "A region is missing or constant");
    expect(gaps.map(({ participant_id }) => participant_id.slice(-5)).sort()).toEqual([
      "50136",
      "51095",
      "51123",
    ]);
    expect(table("excluded").filter(({ reason }) => reason === "Motion is above 0.2 mm")).toHaveLength(42);
    expect(table("excluded")).toHaveLength(54);
    const partners = await server.cypher(
      `MATCH (:Run {id: $id})-[:LEARNED]->(network:Network)-[:HAS_NODE]->(one)-[edge:PARTIAL]->(other),
         (one)-[:AT]->(left), (other)-[:AT]->(right)
       WHERE edge.weight > 0 AND left.label ENDS WITH "_L" AND right.label = left(left.label, size(left.label) - 1) + "R"
       RETURN network.id AS network, count(edge) AS joined`,
      { id: summary.run },
    );
    expect(partners).toHaveLength(5);
    for (const { joined } of partners) expect(joined).toBeGreaterThan(45);
  });

  test("nki-rockland, which has FC matrices only, gets a lifespan analysis", async () => {
    const { input, groups } = await quickRun(
      await realStudy(server, "nki-rockland"),
      {},
      "input groups { participantCount edgeCount }",
    );
    expect(input).toBe("FC");
    expect(groups).toHaveLength(5);
    for (const { participantCount, edgeCount } of groups) {
      expect(participantCount).toBeGreaterThan(30);
      expect(edgeCount).toBeGreaterThan(188);
    }
  });
});
