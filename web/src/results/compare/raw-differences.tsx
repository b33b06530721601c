import { shortFloat32 } from "@commissure/formats/writers/float32";
import type { ReactNode } from "react";
import { unpackFloat32 } from "../../api/packed.ts";
import { formatNumber } from "../../design/format.ts";
import { Columns } from "../../design/layout.tsx";
import { Figure } from "../../figure/figure.tsx";
import { Footnote } from "../../figure/legends.tsx";
import type { EdgeEffect } from "../edge-model/effect.ts";
import { Histogram } from "../shared/histogram.tsx";
import { Panel } from "../shared/panel.tsx";

/** Shows how far apart the cohorts lie, and deliberately not where: a map would be read as a result. */
export function RawDifferences({ effects }: { effects: EdgeEffect[] }): ReactNode {
  const differences = effects.map(({ map }) => unpackFloat32(map.estimate).filter(Number.isFinite).sort());
  return (
    <Figure
      title="How far apart they lie"
      caption="Every pair's difference between the cohorts, without a test. The brain, the scanner and the preprocessing all add to it, and cannot be told apart here. A shift of nearly all pairs to one side is typical of preprocessing."
      data={() =>
        effects.flatMap(({ name }, at) =>
          Array.from(differences[at], (value) => ({
            contrast: name,
            untestedDifference: shortFloat32(value),
          })),
        )
      }
    >
      <Columns>
        {effects.map(({ name, unit, wholeBrain }, at) => (
          <Panel key={name} title={name} subtitle={`Mean over pairs: ${formatNumber(wholeBrain.estimate)}`}>
            <Histogram
              values={differences[at]}
              xLabel={`Difference (${unit})`}
              yLabel="Pairs"
              reference={0}
            />
          </Panel>
        ))}
      </Columns>
      <Footnote text="Not a finding: the cohorts cannot be compared" />
    </Figure>
  );
}
