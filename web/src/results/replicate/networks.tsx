import { shortFloat32 } from "@commissure/formats/writers/float32";
import { Box } from "@mantine/core";
import type { ReactNode } from "react";
import { unpackFloat32 } from "../../api/packed.ts";
import { formatNumber } from "../../design/format.ts";
import { Columns } from "../../design/layout.tsx";
import { Figure } from "../../figure/figure.tsx";
import { CountChart } from "../shared/count-chart.tsx";
import { Panel } from "../shared/panel.tsx";
import { Scatter } from "../shared/scatter.tsx";
import { stated } from "../shared/words.ts";
import type { Replication } from "./result.ts";

export function Overlaps({ overlaps }: Pick<Replication, "overlaps">): ReactNode {
  const byStudy = [...Map.groupBy(overlaps, ({ study }) => study)];
  return (
    <Figure
      title="Edges shared with the original"
      caption="Beside each bar: the edges of the original and of the new study. The tick marks what chance would give, for networks with these degrees. p is one-sided and uncorrected. Near regions are joined in most studies, so overlap in a group's network says less than overlap in a pattern of change."
      data={() => overlaps}
    >
      <Columns min={540}>
        {byStudy.map(([study, networks]) => (
          <Panel key={study} title={study}>
            <CountChart
              label={`Edges that ${study} shares with the original`}
              axisLabel="Shared edges"
              bars={networks.map(({ network, shared, expected, originalEdges, edges, dice, p }) => ({
                label: network,
                count: shared,
                expected,
                note: `of ${formatNumber(originalEdges)} and ${formatNumber(edges)}; Dice ${formatNumber(dice)}, ${stated("p", p)}`,
              }))}
            />
          </Panel>
        ))}
      </Columns>
    </Figure>
  );
}

export function CouplingAgreement({
  replication: { couplings, atlas },
}: {
  replication: Replication;
}): ReactNode {
  const maps = couplings.map(({ study, network, ...packed }) => {
    const [original, replication] = [packed.original, packed.replication].map(unpackFloat32);
    return atlas.regions.map(({ label }, i) => ({
      study,
      network,
      region: label,
      original: shortFloat32(original[i]),
      replication: shortFloat32(replication[i]),
    }));
  });
  return (
    <Figure
      title="Coupling maps"
      caption="Each point is one region's coupling edge, learned separately in each study. p is one-sided, against random maps that are as smooth. Shared anatomy alone can make two maps agree, so read this with each map's own null."
      data={() => maps.flat()}
    >
      <Columns>
        {couplings.map(({ study, network, correlation, p }, at) => (
          <Panel
            key={`${study} ${network}`}
            title={`${study}: ${network}`}
            subtitle={`Spearman's ρ = ${formatNumber(correlation)}, ${stated("p", p)}`}
          >
            <Box w="100%" maw={560} mx="auto">
              <Scatter
                label={`Coupling in ${study} against the original's`}
                xLabel="Coupling in the original"
                yLabel={`Coupling in ${study}`}
                points={maps[at].map(({ region, original, replication }) => ({
                  name: region,
                  x: original,
                  y: replication,
                  emphasised: true,
                }))}
                identity
              />
            </Box>
          </Panel>
        ))}
      </Columns>
    </Figure>
  );
}
