import { sort } from "d3";
import type { ReactNode } from "react";
import { Columns } from "../../design/layout.tsx";
import { Figure } from "../../figure/figure.tsx";
import { networksOf } from "../../network/regions.ts";
import { Heatmap } from "../shared/heatmap.tsx";
import { IntervalChart } from "../shared/interval-chart.tsx";
import { signedScale } from "../shared/scales.ts";
import { formatPercent, pairName, stated } from "../shared/words.ts";
import { type EffectProps, effectLabel } from "./effect.ts";

const LISTED_BLOCKS = 14;

export function Blocks({ effect, regions, alpha }: EffectProps): ReactNode {
  const blocks = effect.blocks.filter(({ estimate }) => estimate !== null);
  const networks = networksOf(regions).filter((name) =>
    blocks.some(({ first, second }) => name === first || name === second),
  );
  const cells = blocks.map(({ first, second, estimate, q, significant, positiveEdges, negativeEdges }) => {
    const ends = [networks.indexOf(first), networks.indexOf(second)];
    const detail = `${stated("q", q)}\nFindings: ${positiveEdges} positive, ${negativeEdges} negative`;
    return {
      row: Math.max(...ends),
      column: Math.min(...ends),
      value: estimate as number,
      marked: significant,
      detail,
    };
  });
  const surest = sort(blocks, ({ p }) => p).slice(0, LISTED_BLOCKS);
  const rows = [
    { label: "Whole brain", ...effect.wholeBrain },
    ...surest.map((block) => ({
      label: block.first === block.second ? `Within ${block.first}` : pairName(block.first, block.second),
      ...block,
    })),
  ].map(({ label, estimate, low, high, q, significant }) => ({ label, estimate, low, high, q, significant }));
  const rate = `a false discovery rate of ${formatPercent(alpha)}`;
  return (
    <Columns>
      {networks.length > 1 && (
        <Figure
          title="Network blocks"
          caption={`The effect on the mean of the edges within or between networks. A dot marks a finding at ${rate} over the blocks.`}
          data={() => blocks}
        >
          <Heatmap
            label="The effect on each pair of networks"
            rows={networks}
            columns={networks}
            cells={cells}
            scale={signedScale(
              effectLabel(effect),
              cells.map(({ value }) => value),
            )}
          />
        </Figure>
      )}
      <Figure
        title="Forest plot of the blocks"
        caption={`The whole brain${surest.length > 0 ? ` and the ${surest.length} surest of ${blocks.length} blocks` : ""}, with uncorrected 95% intervals. Only filled dots are findings at ${rate}.`}
        data={() => rows}
      >
        <IntervalChart
          label="Block estimates with their intervals"
          axisLabel={effectLabel(effect)}
          rows={rows.map((row) => ({ ...row, emphasised: row.significant, note: stated("q", row.q) }))}
        />
      </Figure>
    </Columns>
  );
}
