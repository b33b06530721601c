import { Stack } from "@mantine/core";
import { line } from "@observablehq/plot";
import { extent } from "d3";
import type { ReactNode } from "react";
import { counted } from "../../design/format.ts";
import { Histogram } from "../shared/histogram.tsx";
import { Panel } from "../shared/panel.tsx";
import { denseReading, Scatter } from "../shared/scatter.tsx";
import { inUnit, pointsOf, type Target } from "./result.ts";

type Outcome = { observed: number; predicted: number };

interface OutcomeChartProps {
  target: Target;
  outcomes: Outcome[];
  fit?: { x: number[]; y: number[] } | null;
}

export function outcomeReading({ classes }: Target, count: number): string {
  if (classes) return `A score right of the dashed line is classed as ${classes[1]}.`;
  return `The dashed line is a perfect prediction. ${denseReading(count)}`.trim();
}

export function predictedLabel(target: Target): string {
  return target.classes ? `Score for ${target.classes[1]}` : `Predicted ${target.name}${inUnit(target)}`;
}

/** Predicted against true: a scatter for a number, and each class's scores for two classes. */
export function OutcomeChart({ target, outcomes, fit }: OutcomeChartProps): ReactNode {
  if (target.classes) {
    const domain = extent([0, 1, ...outcomes.map(({ predicted }) => predicted)]) as [number, number];
    return (
      <Stack gap={4}>
        {target.classes.map((name, code) => {
          const scores = outcomes.flatMap(({ observed, predicted }) => (observed === code ? predicted : []));
          return (
            <Panel key={name} title={`True ${target.name}: ${name} (${counted(scores.length, "visit")})`}>
              <Histogram
                values={scores}
                xLabel={predictedLabel(target)}
                yLabel="Visits"
                domain={domain}
                reference={0.5}
                height={170}
              />
            </Panel>
          );
        })}
      </Stack>
    );
  }
  return (
    <Scatter
      label={`Predicted against true ${target.name}`}
      xLabel={`True ${target.name}${inUnit(target)}`}
      yLabel={predictedLabel(target)}
      points={outcomes.map(({ observed, predicted }) => ({ x: observed, y: predicted }))}
      identity
      marks={({ accent }) =>
        fit ? [line(pointsOf(fit), { stroke: accent, strokeWidth: 2, clip: true })] : []
      }
    />
  );
}
