import { line, ruleY } from "@observablehq/plot";
import type { ReactNode } from "react";
import { formatWhole } from "../design/format.ts";
import { Chart } from "../figure/chart.tsx";
import { Figure } from "../figure/figure.tsx";
import { JobProgress, useLiveJob } from "../jobs/job.tsx";

export function RunProgress({ id }: { id: string }): ReactNode {
  const job = useLiveJob(id, true);
  const points = (job?.liveCurves ?? []).flatMap(({ series, x, y }) =>
    x.map((step, i) => ({ series, step, value: y[i] })),
  );
  return (
    <>
      <div className="card">
        <JobProgress id={id} job={job} />
      </div>
      {points.length > 0 && (
        <Figure
          title="Live curves"
          caption="One line per fit."
          hint="Point at a line to see which."
          data={() => points}
        >
          <Chart
            label="Curves that grow as the run goes on"
            options={({ accent, rule }) => ({
              x: { label: "Epoch", tickFormat: formatWhole },
              y: { label: "Loss", grid: true },
              marks: [
                ruleY([0], { stroke: rule }),
                line(points, {
                  x: "step",
                  y: "value",
                  z: "series",
                  title: "series",
                  stroke: accent,
                  strokeOpacity: 0.5,
                }),
              ],
            })}
          />
        </Figure>
      )}
    </>
  );
}
