import { shortFloat32 } from "@commissure/formats/writers/float32";
import { type ReactNode, useMemo } from "react";
import { unpackFloat32 } from "../../api/packed.ts";
import { counted, formatNumber } from "../../design/format.ts";
import { Columns, Section } from "../../design/layout.tsx";
import { Figure } from "../../figure/figure.tsx";
import type { Region } from "../../network/graph.ts";
import type { Run } from "../../runs/run.ts";
import { effectLabel } from "../edge-model/effect.ts";
import { useChoice } from "../shared/choice.tsx";
import { EffectFigures } from "../shared/effect-figures.tsx";
import { entriesOf, type PackedEffectMap } from "../shared/effect-map.ts";
import { Panel } from "../shared/panel.tsx";
import { denseReading, Scatter } from "../shared/scatter.tsx";
import { useOutcome } from "../shared/use-outcome.ts";
import { formatPercent, pairName, stated } from "../shared/words.ts";
import { ForestPlot } from "./forest.tsx";
import type { ReplicatedEffect, Replication } from "./result.ts";

export function ReplicatedEffects({ run, replication }: { run: Run; replication: Replication }): ReactNode {
  const { regions } = replication.atlas;
  const [effect, control] = useChoice({
    key: "effect",
    label: "Effect",
    items: replication.effects,
    name: ({ name }) => name,
    width: 300,
  });
  const { pooled, outcomeNames } = effect;
  const known = useMemo(
    () => new Set([...outcomeNames, ...(pooled ? entriesOf(pooled.kind, regions).map(entryName) : [])]),
    [outcomeNames, pooled, regions],
  );
  const [outcome, choose] = useOutcome(known, regions);
  const { alpha } = run.parameters as { alpha: number };
  return (
    <Section title={`Across studies: ${effect.name}`} actions={control}>
      <Columns min={540}>
        <ForestPlot runId={run.id} effect={effect} outcome={outcome} onChoose={choose} />
        {pooled && <BetweenStudies effect={effect} pooled={pooled} regions={regions} />}
      </Columns>
      {pooled && (
        <EffectFigures
          noun="Pooled effect"
          regions={regions}
          map={pooled}
          label={effectLabel(effect)}
          rule={`The random-effects summary is significant at a false discovery rate of ${formatPercent(alpha)}.`}
          hint={`Click a ${pooled.kind === "PAIRS" ? "cell" : "region"} for its forest plot.`}
          onEdgeClick={(...ends) =>
            choose(pairName(regions[Math.min(...ends)].label, regions[Math.max(...ends)].label))
          }
        />
      )}
    </Section>
  );
}

function entryName({ region, source, target }: Record<string, string>): string {
  return region ?? pairName(source, target);
}

function BetweenStudies({
  effect,
  pooled,
  regions,
}: {
  effect: ReplicatedEffect;
  pooled: PackedEffectMap;
  regions: Region[];
}): ReactNode {
  const [original, ...others] = effect.studies;
  const [other, control] = useChoice({
    key: "study",
    label: "Study",
    items: others,
    name: ({ study }) => study,
    width: 200,
  });
  const rows = useMemo(() => {
    const [first, second] = [original, other].map(({ estimate }) => unpackFloat32(estimate));
    return entriesOf(pooled.kind, regions).map((entry, at) => ({
      ...entry,
      original: shortFloat32(first[at]),
      replication: shortFloat32(second[at]),
    }));
  }, [original, other, pooled, regions]);
  const agreement = effect.agreement.find(({ study }) => study === other.study);
  if (!agreement) return null;
  const { correlation, p, findings, sameSign, replicated } = agreement;
  const isPairs = pooled.kind === "PAIRS";
  return (
    <Figure
      title="One study against the other"
      caption={`Each point is one ${isPairs ? "pair" : "region"}. ${denseReading(rows.length)} The dashed line is perfect agreement; noise in either study pulls the cloud away from it. p is one-sided, that the maps are unrelated.`}
      data={() => rows}
      controls={control}
    >
      <Panel
        title={`${isPairs ? "Pearson's r" : "Spearman's ρ"} = ${formatNumber(correlation)}, ${stated("p", p)}`}
        subtitle={
          findings > 0
            ? `Of the original's ${counted(findings, "finding")}, ${formatNumber(sameSign)} with the same sign and ${formatNumber(replicated)} confirmed`
            : "The original had no finding to confirm"
        }
      >
        <Scatter
          label={`Estimates in ${other.study} against those in ${original.study}`}
          xLabel={`${original.study} (${effect.unit})`}
          yLabel={`${other.study} (${effect.unit})`}
          points={rows.map((row, at) => ({
            x: row.original,
            y: row.replication,
            name: isPairs ? undefined : regions[at].label,
            emphasised: true,
          }))}
          identity
          zero
        />
      </Panel>
    </Figure>
  );
}
