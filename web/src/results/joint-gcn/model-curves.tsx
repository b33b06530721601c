import { axisY, dot, line, ruleY } from "@observablehq/plot";
import type { ReactNode } from "react";
import { formatNumber, formatWhole } from "../../design/format.ts";
import { categoryColor, type Palette } from "../../design/palette.ts";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import { Swatches } from "../../figure/legends.tsx";
import { namedColumns } from "../shared/axes.ts";
import { inUnit, type Model, type Prediction, pointsOf } from "./result.ts";

/** The categories that differ most from the accent colour. */
const BASELINE_CATEGORIES = [4, 3, 1];

interface ModelProps {
  result: Prediction;
  model: Model;
}

/** A model is never drawn without the baselines. Each baseline keeps its colour whichever model is chosen. */
function withBaselines({ result, model }: ModelProps): {
  models: Model[];
  color: (palette: Palette, at: number) => string;
} {
  const baselines = result.models.filter(({ baseline }) => baseline);
  const models = model.baseline ? baselines : [model, ...baselines];
  const color = (palette: Palette, at: number): string =>
    models[at].baseline
      ? categoryColor(palette, BASELINE_CATEGORIES[baselines.indexOf(models[at])])
      : palette.accent;
  return { models, color };
}

function strokeOf(model: Model, chosen: Model): { strokeWidth: number; strokeDasharray?: string } {
  return model === chosen ? { strokeWidth: 2.5 } : { strokeWidth: 1.25, strokeDasharray: "5 2" };
}

export function Roc(props: ModelProps): ReactNode {
  const { models, color } = withBaselines(props);
  const curves = models.map(({ roc }) => (roc ? pointsOf(roc) : []));
  const areaOf = ({ scores }: Model): string =>
    formatNumber(scores.find(({ metric }) => metric === "AUC")?.mean);
  return (
    <Figure
      title="ROC curves"
      caption={`The mean over folds, with ${props.result.target.classes?.[1]} as the positive class. The diagonal is chance.`}
      data={() =>
        models.flatMap(({ name }, at) =>
          curves[at].map(([x, y]) => ({ model: name, falsePositiveRate: x, truePositiveRate: y })),
        )
      }
    >
      <Chart
        label="ROC curves of the model and the baselines"
        options={(palette, width) => {
          const side = Math.min(330, width - 70);
          return {
            height: side + 62,
            marginTop: 26,
            marginLeft: (width - side) / 2,
            marginRight: (width - side) / 2,
            x: {
              label: "False positive rate",
              labelAnchor: "center",
              labelArrow: "none",
              domain: [0, 1],
              ticks: 5,
              grid: true,
            },
            y: { label: null, domain: [0, 1], ticks: 5, grid: true },
            marks: [
              axisY({
                label: "True positive rate",
                labelAnchor: "center",
                labelOffset: 42,
                labelArrow: "none",
                ticks: 5,
              }),
              line([0, 1], {
                x: (end) => end,
                y: (end) => end,
                stroke: palette.muted,
                strokeDasharray: "3 3",
              }),
              curves
                .map((curve, at) =>
                  line(curve, {
                    stroke: color(palette, at),
                    ...strokeOf(models[at], props.model),
                  }),
                )
                .reverse(),
            ],
          };
        }}
      />
      <Swatches labels={models.map((model) => `${model.title} (AUC ${areaOf(model)})`)} color={color} />
    </Figure>
  );
}

export function ErrorByAge(props: ModelProps): ReactNode {
  const { models, color } = withBaselines(props);
  const { target } = props.result;
  const bands = props.model.ageBands.map(({ from, to }) => `${formatNumber(from)}–${formatNumber(to)}`);
  if (bands.length === 0) return null;
  const label = target.classes ? "Share misclassified" : `Mean absolute error${inUnit(target)}`;
  return (
    <Figure
      title="Error by age"
      caption={`Bands of about equal size. Baselines with the same errors hide each other.${target.name === "age" ? " Any model of age errs most at the ends of the range, so judge each band against the baselines." : ""}`}
      data={() => models.flatMap(({ name, ageBands }) => ageBands.map((band) => ({ model: name, ...band })))}
    >
      <Chart
        label={`${label} in each band of age`}
        options={(palette, width) => {
          const { axis, ...bottom } = namedColumns(bands, width - 60, "Age (years)");
          const series = models.map(({ ageBands }, at) => {
            const points = ageBands.map(({ error }, x) => [x, error]);
            const stroke = color(palette, at);
            return [
              line(points, { stroke, ...strokeOf(models[at], props.model) }),
              dot(points, { fill: stroke }),
            ];
          });
          return {
            ...bottom,
            height: target.classes ? 236 : 376,
            y: { label, grid: true, ticks: 5, nice: true },
            marks: [axis, ruleY([0], { stroke: palette.muted }), series.reverse()],
          };
        }}
      />
      <Swatches labels={models.map(({ title }) => title)} color={color} />
    </Figure>
  );
}

export function LossCurves({ model }: { model: Model }): ReactNode {
  const points = model.lossCurves.flatMap(({ repeat, fold, ...curve }) =>
    pointsOf(curve).map(([epoch, loss]) => ({ repeat, fold, epoch, loss })),
  );
  if (points.length === 0) return null;
  return (
    <Figure
      title="Training loss"
      caption={`${model.title}, one line per fold and repeat. This is the loss on the training visits, with dropout: only the scores say how well it predicts.`}
      data={() => points}
    >
      <Chart
        label="Training loss over the epochs"
        options={({ accent, muted }) => ({
          x: { label: "Epoch", tickFormat: formatWhole },
          y: { label: "Loss", grid: true, ticks: 5 },
          marks: [
            ruleY([0], { stroke: muted }),
            line(points, {
              x: "epoch",
              y: "loss",
              z: ({ repeat, fold }) => `${repeat} ${fold}`,
              stroke: accent,
              strokeWidth: 1,
              strokeOpacity: 0.55,
            }),
          ],
        })}
      />
    </Figure>
  );
}
