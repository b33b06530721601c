import { Badge, Group, Text } from "@mantine/core";
import { format, max, min } from "d3";
import type { ReactNode } from "react";
import { DataTable } from "../../design/data-table.tsx";
import { counted } from "../../design/format.ts";
import { Columns, Section } from "../../design/layout.tsx";
import { Figure } from "../../figure/figure.tsx";
import { IntervalChart } from "../shared/interval-chart.tsx";
import { stated } from "../shared/words.ts";
import { type Model, metricName, type Prediction } from "./result.ts";

function validationOf({ validation, foldCount, repeats }: Prediction): string {
  const how = {
    FOLDS: `${foldCount}-fold cross-validation that keeps each person and family in one fold`,
    SITES: `leaving out each of ${counted(foldCount, "site")} in turn`,
    TRANSFER: "training on the first sample and testing on the second",
  }[validation];
  return `On held-out visits, by ${how}${repeats > 1 ? `, repeated ${repeats} times` : ""}. Every model had the same folds.`;
}

function verdictOf({ beaten, comparisons: [test] }: Model): string {
  if (beaten === null) return "";
  if (test?.p == null || test.difference === null) return "Not tested";
  const isWorse = test.p <= 0.05 && (test.metric === "MAE" ? test.difference > 0 : test.difference < 0);
  return `${beaten ? "Better" : isWorse ? "Worse" : "No clear difference"} (${stated("p", test.p)})`;
}

/** One number of decimals for a whole column: three digits of the smallest error, or thousandths. */
function scoreFormat(models: Model[], at: number): (value: number | null) => string {
  const size =
    models[0].scores[at].metric === "MAE" ? min(models, ({ scores }) => scores[at].mean || null) : null;
  const decimals = size ? Math.max(0, Math.min(20, 2 - Math.floor(Math.log10(size)))) : 3;
  return (value) => (value === null ? "–" : format(`,.${decimals}f`)(value));
}

export function Scores({ result }: { result: Prediction }): ReactNode {
  const { models, target, repeats } = result;
  const metrics = models[0].scores.map(({ metric }) => metricName(metric, target));
  return (
    <Section title="Scores" lead={validationOf(result)}>
      <div className="card">
        <DataTable
          label="Scores"
          rows={models}
          columns={[
            {
              title: "Model",
              cell: ({ title, baseline, beaten }) => (
                <Group gap="xs" wrap="nowrap" fw={beaten === null ? 600 : undefined}>
                  {title}
                  {baseline && <Badge size="sm">Baseline</Badge>}
                </Group>
              ),
            },
            ...metrics.map((title, at) => ({
              title,
              numeric: true,
              cell: ({ scores }: Model) => {
                const { mean, sd } = scores[at];
                const show = scoreFormat(models, at);
                return sd === null ? show(mean) : `${show(mean)} ± ${show(sd)}`;
              },
            })),
            { title: `Joint-GCN against it, by ${metrics[0]}`, cell: verdictOf },
          ]}
        />
        <Text size="xs" c="dimmed" mt="xs">
          {repeats > 1 && "± is the deviation between repeats, which is no standard error. "}
          The tests are two-sided, and not adjusted for the number of models.
        </Text>
      </div>
      <Figure
        title="Scores beside the baselines"
        caption="A dot is the mean over folds, and its line one standard deviation between folds. Baselines are hollow, and the dashed line is the best of them."
        data={() =>
          models.flatMap(({ name, baseline, scores }) =>
            scores.map((score) => ({ model: name, baseline, ...score })),
          )
        }
      >
        <Columns>
          {[0, 1].map((at) => (
            <ScoreChart key={at} models={models} at={at} name={metrics[at]} />
          ))}
        </Columns>
      </Figure>
    </Section>
  );
}

function ScoreChart({ models, at, name }: { models: Model[]; at: number; name: string }): ReactNode {
  const isError = models[0].scores[at].metric === "MAE";
  const baselines = models.flatMap(({ baseline, scores }) => (baseline ? (scores[at].mean ?? []) : []));
  const rows = models.map(({ title, baseline, scores }) => {
    const { mean, foldSd } = scores[at];
    const [low, high] = [-1, 1].map((side) =>
      mean === null || foldSd === null ? null : mean + side * foldSd,
    );
    return {
      label: title,
      estimate: mean,
      low,
      high,
      emphasised: !baseline,
      note: scoreFormat(models, at)(mean),
    };
  });
  return (
    <IntervalChart
      label={`${name} of each model`}
      axisLabel={`${name}; ${isError ? "lower" : "higher"} is better`}
      rows={rows}
      reference={(isError ? min(baselines) : max(baselines)) ?? null}
    />
  );
}
