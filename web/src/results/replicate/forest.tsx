import { Select } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { formatNumber } from "../../design/format.ts";
import { Figure } from "../../figure/figure.tsx";
import { effectLabel } from "../edge-model/effect.ts";
import { ESTIMATE } from "../shared/effect-map.ts";
import { IntervalChart, type IntervalRow } from "../shared/interval-chart.tsx";
import { Panel } from "../shared/panel.tsx";
import { formatPercent, stated } from "../shared/words.ts";
import type { ReplicatedEffect } from "./result.ts";

const FOREST = graphql(
  `
  query Forest($id: ID!, $outcome: String!) {
    run(id: $id) {
      replication {
        effects {
          name
          forest(outcome: $outcome) {
            outcome predictionLow predictionHigh tau i2 heterogeneityP
            rows { study site original estimate se low high n weight }
            pooled { ...EstimateFields }
          }
        }
      }
    }
  }
`,
  [ESTIMATE],
);

type Forest = NonNullable<ResultOf<typeof FOREST>["run"]["replication"]>["effects"][number]["forest"];

interface ForestPlotProps {
  runId: string;
  effect: ReplicatedEffect;
  outcome: string;
  onChoose: (outcome: string) => void;
}

export function ForestPlot({ runId, effect, outcome, onChoose }: ForestPlotProps): ReactNode {
  const names = [...new Set([...effect.outcomeNames, outcome])];
  const picker = (
    <Select
      aria-label="Outcome"
      size="xs"
      w={300}
      searchable
      data={names}
      value={outcome}
      onChange={(name) => name && onChoose(name)}
    />
  );
  return (
    <Loaded query={FOREST} variables={{ id: runId, outcome }} height={480} keepPrevious>
      {({ run }) => {
        const forest = run.replication?.effects.find(({ name }) => name === effect.name)?.forest;
        return forest && <Drawn forest={forest} axisLabel={effectLabel(effect)} picker={picker} />;
      }}
    </Loaded>
  );
}

function Drawn({
  forest,
  axisLabel,
  picker,
}: {
  forest: Forest;
  axisLabel: string;
  picker: ReactNode;
}): ReactNode {
  const { outcome, pooled, predictionLow: low, predictionHigh: high, tau, i2, heterogeneityP } = forest;
  const rows: IntervalRow[] = [
    ...forest.rows.map((row) => ({
      ...row,
      label: `${row.site ? `${row.study}, ${row.site}` : row.study} (n = ${formatNumber(row.n)})`,
      emphasised: !row.original,
    })),
    { ...pooled, label: "Random effects", pooled: true },
    ...(low === null
      ? []
      : [{ label: "A new study's true effect", estimate: null, low, high, pooled: true }]),
  ];
  const spread = `I² = ${i2 === null ? "–" : formatPercent(i2)}, τ = ${formatNumber(tau)}, ${stated("p", heterogeneityP)}`;
  return (
    <Figure
      title="Forest plot"
      caption="Estimates with 95% intervals. The original's squares are hollow. A square's area is its weight in the summary, and n counts visits. The list starts with the strongest pooled effects, whose size that choice overstates; q allows for it."
      data={() => [
        ...forest.rows.map((row) => ({ outcome, ...row })),
        {
          outcome,
          study: "Random effects",
          ...pooled,
          predictionLow: low,
          predictionHigh: high,
          tau,
          i2,
          heterogeneityP,
        },
      ]}
      controls={picker}
    >
      <Panel
        title={outcome}
        subtitle={`Pooled ${stated("p", pooled.p)}, ${stated("q", pooled.q)}. Heterogeneity: ${spread}`}
      >
        <IntervalChart label={`Forest plot of ${outcome}`} axisLabel={axisLabel} rows={rows} />
      </Panel>
    </Figure>
  );
}
