import { type ReactNode, useMemo } from "react";
import { unpackFloat32, unpackInt32 } from "../../api/packed.ts";
import { counted, formatNumber, sentences } from "../../design/format.ts";
import { Columns } from "../../design/layout.tsx";
import { Figure } from "../../figure/figure.tsx";
import { ColorBar } from "../../figure/legends.tsx";
import { NetworkLegend } from "../../network/controls.tsx";
import { GlassBrain } from "../../network/glass-brain.tsx";
import { edgeRows, graphFromTriangle } from "../../network/graph.ts";
import { MAX_LINES } from "../../network/marks.ts";
import { keptAt } from "../shared/effect-map.ts";
import { Panel } from "../shared/panel.tsx";
import { signedScale } from "../shared/scales.ts";
import { stated } from "../shared/words.ts";
import { type EffectProps, effectLabel } from "./effect.ts";

const MOST_DRAWN = 6;

/** The network-based statistic's significant components. The table `components` has the others. */
export function Components({ effect, regions, alpha }: EffectProps): ReactNode {
  const { drawn, count, scale } = useMemo(() => {
    const estimates = unpackFloat32(effect.map.estimate);
    const significant = effect.components.filter(({ p }) => p <= alpha);
    return {
      count: significant.length,
      scale: signedScale(effectLabel(effect), estimates),
      drawn: significant.slice(0, MOST_DRAWN).map((component, at) => ({
        ...component,
        number: at + 1,
        graph: graphFromTriangle(regions, keptAt(estimates, unpackInt32(component.pairs))),
      })),
    };
  }, [effect, regions, alpha]);
  if (count === 0) return null;
  const caption = sentences(
    "Connected edges of one sign, by the network-based statistic. The family-wise p supports a component as a whole, and no single edge in it.",
    count > drawn.length && `Drawn: the largest ${drawn.length} of ${count}.`,
    drawn[0].edgeCount > MAX_LINES && `A brain has at most the strongest ${formatNumber(MAX_LINES)} edges.`,
  );
  return (
    <Figure
      title="Components"
      caption={caption}
      data={() =>
        drawn.flatMap(({ number, p, graph }) =>
          edgeRows(graph).map((row) => ({ component: number, componentP: p, ...row })),
        )
      }
    >
      <Columns min={280}>
        {drawn.map(({ number, sign, p, edgeCount, graph }) => (
          <Panel
            key={number}
            title={`Component ${number}, ${sign > 0 ? "positive" : "negative"}`}
            subtitle={`${counted(edgeCount, "edge")}, ${stated("p", p)}`}
          >
            <GlassBrain graph={graph} scale={scale} />
          </Panel>
        ))}
      </Columns>
      <ColorBar scale={scale} />
      <NetworkLegend regions={regions} />
    </Figure>
  );
}
