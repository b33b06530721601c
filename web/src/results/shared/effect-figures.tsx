import { type ReactNode, useMemo } from "react";
import { unpackFloat32, unpackInt32 } from "../../api/packed.ts";
import { counted, formatNumber } from "../../design/format.ts";
import { Columns } from "../../design/layout.tsx";
import { Figure } from "../../figure/figure.tsx";
import { ColorBar } from "../../figure/legends.tsx";
import type { ColorScale } from "../../figure/scale.ts";
import { describeLines, NetworkLegend } from "../../network/controls.tsx";
import { GlassBrain } from "../../network/glass-brain.tsx";
import { graphFromTriangle, type Region } from "../../network/graph.ts";
import { Matrix } from "../../network/matrix.tsx";
import { RegionMap } from "../../network/region-map.tsx";
import { effectRows, keptAt, type PackedEffectMap } from "./effect-map.ts";
import { Panel } from "./panel.tsx";
import { signedScale } from "./scales.ts";

interface EffectFiguresProps {
  /** Begins each title, as in "Difference matrix". */
  noun: string;
  regions: Region[];
  map: PackedEffectMap;
  /** The effect and its unit. */
  label: string;
  /** What makes an entry a finding. */
  rule: string;
  /** What a click does, where it does more than select. */
  hint?: string;
  onEdgeClick?: (source: number, target: number) => void;
}

/** A map of estimates beside the part of it that survives correction, on one scale. */
export function EffectFigures(props: EffectFiguresProps): ReactNode {
  return props.map.kind === "PAIRS" ? <PairFigures {...props} /> : <RegionFigure {...props} />;
}

function useEstimates({ map, label }: EffectFiguresProps): {
  all: Float32Array;
  found: Float32Array;
  counts: string[];
  scale: ColorScale;
} {
  return useMemo(() => {
    const [all, positions] = [unpackFloat32(map.estimate), unpackInt32(map.significant)];
    const found = keptAt(all, positions);
    const [positive, negative] = [1, -1].map((sign) => found.filter((value) => value * sign > 0).length);
    const tested = unpackFloat32(map.p).filter((p) => !Number.isNaN(p)).length;
    const counts = [
      `${counted(tested, map.kind === "PAIRS" ? "pair" : "region")} tested`,
      positions.length > 0
        ? `${formatNumber(positive)} positive, ${formatNumber(negative)} negative`
        : "None survives correction",
    ];
    return { all, found, counts, scale: signedScale(label, all) };
  }, [map, label]);
}

function PairFigures(props: EffectFiguresProps): ReactNode {
  const { noun, regions, map, rule, hint, onEdgeClick } = props;
  const { all, found, counts, scale } = useEstimates(props);
  const graphs = useMemo(
    () => [all, found].map((values) => graphFromTriangle(regions, values)),
    [regions, all, found],
  );
  return (
    <>
      <Figure
        title={`${noun} matrix`}
        caption={`Left: every estimate, without a test. Right: ${rule}${all.some(Number.isNaN) ? " Grey pairs were not tested." : ""}`}
        hint={hint}
        data={() => effectRows(map, regions)}
      >
        <Columns>
          {["All estimates", "Findings"].map((title, at) => (
            <Panel key={title} title={title} subtitle={counts[at]}>
              <Matrix graph={graphs[at]} scale={scale} onEdgeClick={onEdgeClick} />
            </Panel>
          ))}
        </Columns>
        <ColorBar scale={scale} />
      </Figure>
      {graphs[1].weight.length > 0 && (
        <Figure
          title={`${noun} in the brain`}
          caption={`${rule} ${describeLines(graphs[1])} Side views show edges within one hemisphere.`}
          data={() => effectRows(map, regions).filter(({ significant }) => significant)}
        >
          <GlassBrain graph={graphs[1]} scale={scale} />
          <ColorBar scale={scale} />
          <NetworkLegend regions={regions} />
        </Figure>
      )}
    </>
  );
}

function RegionFigure(props: EffectFiguresProps): ReactNode {
  const { noun, regions, map, rule, hint } = props;
  const { all, found, counts, scale } = useEstimates(props);
  return (
    <Figure
      title={`${noun} by region`}
      caption={`Left: every estimate, without a test. Right: ${rule}`}
      hint={hint}
      data={() => effectRows(map, regions)}
    >
      <Columns>
        {[all, found].map((values, at) => (
          <Panel key={counts[at]} title={["All estimates", "Findings"][at]} subtitle={counts[at]}>
            <RegionMap regions={regions} values={values} scale={scale} />
          </Panel>
        ))}
      </Columns>
    </Figure>
  );
}
