import { Button, Group, TextInput } from "@mantine/core";
import { axisX, rectY, ruleX, ruleY, text } from "@observablehq/plot";
import { bin, extent, pairs, scaleLinear } from "d3";
import { debounce, parseAsString, useQueryState } from "nuqs";
import { type FormEvent, type ReactNode, useMemo, useState } from "react";
import { unpackFloat32 } from "../../api/packed.ts";
import { counted, formatWhole } from "../../design/format.ts";
import { Problem } from "../../design/states.tsx";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import { Fit } from "../../figure/fit.tsx";
import { textWidth } from "../../figure/shapes.ts";
import { JobProgress } from "../../jobs/job.tsx";
import type { Run } from "../../runs/run.ts";
import { May } from "../../shell/may.tsx";
import { columnLabel } from "../shared/words.ts";
import { BinHandles } from "./bin-handles.tsx";
import { countsIn, parseEdges, stepFor } from "./bins.ts";
import type { Development } from "./result.ts";
import { useRefit } from "./use-refit.ts";

const MARGINS = { marginLeft: 44, marginRight: 20 };
/** Keeps the first handle off the y axis. */
const INSET = 16;
const TYPED = parseAsString.withOptions({ limitUrlUpdates: debounce(300) });

const CAPTION =
  "A bin includes its lower edge. Visits are counted after the limits on motion, and before the model's own exclusions and its choice of one per person.";
const HINT =
  "Drag an edge to refit, or move it with the arrow keys and press Enter. Error control assumes bins chosen beforehand, so report the ones that you tried: Runs lists them under the latest.";

export function BinsFigure({ run, result }: { run: Run; result: Development }): ReactNode {
  const { groups, groupBy, groupingValues } = result;
  const values = useMemo(() => unpackFloat32(groupingValues), [groupingValues]);
  const fitted = [groups[0].lower, ...groups.map(({ upper }) => upper)] as number[];
  const [typed, setTyped] = useQueryState("bins", TYPED);
  const [held, setHeld] = useState(false);
  const refit = useRefit(run, held);
  const drafted = typed === null ? fitted : parseEdges(typed);
  const edges = drafted ?? fitted;
  const isNew = edges.join() !== fitted.join();
  const span = extent([values[0], values.at(-1), ...fitted, ...edges] as number[]) as [number, number];
  // The last bin leaves out its upper edge, so that edge must be able to pass the highest value.
  const reach = Math.max(span[1], (values.at(-1) ?? span[1]) + stepFor(span));
  const domain = scaleLinear([span[0], reach], [0, 1]).nice(20).domain() as [number, number];
  const counts = countsIn(values, edges);
  const bins = pairs(edges).map(([from, to], k) => ({
    from,
    to,
    visits: counts[k],
    people: isNew ? null : groups[k].participantCount,
  }));

  function submit(event?: FormEvent): void {
    event?.preventDefault();
    if (isNew) refit.start(edges);
  }

  const controls = (
    <May as="ANALYST">
      <Group component="form" gap={6} onSubmit={submit} align="flex-start">
        <TextInput
          aria-label="Bin edges"
          size="xs"
          w={240}
          value={typed ?? fitted.join(", ")}
          error={!drafted && "Give two or more rising numbers."}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit" size="xs" variant="default" disabled={!isNew}>
          Refit
        </Button>
      </Group>
    </May>
  );
  return (
    <Figure title="Groups" caption={CAPTION} hint={HINT} data={() => bins} controls={controls}>
      <div style={{ position: "relative" }}>
        <BinsChart values={values} edges={edges} bins={bins} domain={domain} label={columnLabel(groupBy)} />
        <May as="ANALYST">
          <Fit>
            {(width) => (
              <BinHandles
                edges={edges}
                x={scaleLinear(domain, [MARGINS.marginLeft + INSET, width - MARGINS.marginRight])}
                onChange={(moved) => setTyped(moved.join(", "))}
                onHold={setHeld}
                onDone={submit}
              />
            )}
          </Fit>
        </May>
      </div>
      {refit.pending && <JobProgress {...refit.pending} />}
      <Problem title="These bins could not be fitted">{refit.error}</Problem>
    </Figure>
  );
}

interface BinsChartProps {
  values: Float32Array;
  edges: number[];
  bins: { from: number; to: number; visits: number; people: number | null }[];
  domain: [number, number];
  label: string;
}

function BinsChart({ values, edges, bins, domain, label }: BinsChartProps): ReactNode {
  const bars = bin()
    .domain(domain)
    .thresholds(values.every(Number.isInteger) ? Math.min(60, domain[1] - domain[0]) : 60)(values);
  return (
    <Chart
      label={`Visits by ${label}, in ${counted(bins.length, "bin")}`}
      options={({ accent, rule, muted }, width) => {
        const pixels = (width - INSET - MARGINS.marginLeft - MARGINS.marginRight) / (domain[1] - domain[0]);
        const describe = ({ from, to, visits, people }: BinsChartProps["bins"][number]): string => {
          const long = [
            counted(visits, "visit"),
            people === null ? "" : `${counted(people, "person", "people")} used`,
          ];
          const fits = (lines: string[]): boolean =>
            lines.every((each) => textWidth(each) + 6 < (to - from) * pixels);
          return ([long, [String(visits), String(people ?? "")]].find(fits) ?? []).join("\n");
        };
        const isInside = ({ x0 = 0, x1 = 0 }): boolean => x1 > edges[0] && x0 < (edges.at(-1) as number);
        return {
          ...MARGINS,
          height: 170,
          x: { domain, insetLeft: INSET },
          y: { label: "Visits", ticks: 3, tickFormat: formatWhole, insetTop: 30 },
          color: { type: "identity" },
          marks: [
            axisX(edges, { label, tickFormat: String }),
            rectY(bars, {
              x1: "x0",
              x2: "x1",
              y: "length",
              insetLeft: 0.5,
              insetRight: 0.5,
              fill: (bar) => (isInside(bar) ? accent : rule),
              fillOpacity: 0.45,
            }),
            ruleY([0], { stroke: muted }),
            ruleX(edges, { stroke: accent, strokeWidth: 1.5 }),
            text(bins, {
              x: ({ from, to }) => (from + to) / 2,
              text: describe,
              frameAnchor: "top",
              lineHeight: 1.15,
            }),
          ],
        };
      }}
    />
  );
}
