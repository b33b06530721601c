import { shortFloat32 } from "@commissure/formats/writers/float32";
import { range } from "d3";
import type { ReactNode } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { unpackFloat32 } from "../../api/packed.ts";
import { Figure } from "../../figure/figure.tsx";
import { useChoice } from "../shared/choice.tsx";
import { OutcomeChart, outcomeReading } from "./outcome-chart.tsx";
import type { Model, Prediction } from "./result.ts";

const HELD_OUT = graphql(`
  query HeldOut($id: ID!, $model: String!, $repeat: Int!) {
    run(id: $id) {
      jointGcn { models(name: $model) { title cubicFit { x y } predictions(repeat: $repeat) { observed predicted } } }
    }
  }
`);

export function HeldOut({ result, model }: { result: Prediction; model: Model }): ReactNode {
  const { target, runId } = result;
  const items = range(1, result.repeats + 1);
  const [repeat, repeats] = useChoice({
    key: "repeat",
    label: "Repeat",
    items,
    name: String,
    title: (each) => `Repeat ${each}`,
    width: 110,
  });
  return (
    <Loaded query={HELD_OUT} variables={{ id: runId, model: model.name, repeat }} height={500} keepPrevious>
      {({ run }) =>
        run.jointGcn?.models.map(({ title, cubicFit, predictions }) => {
          const [observed, predicted] = [predictions.observed, predictions.predicted].map(unpackFloat32);
          const outcomes = Array.from(observed, (value, i) => ({
            observed: shortFloat32(value),
            predicted: shortFloat32(predicted[i]),
          }));
          return (
            <Figure
              key="only"
              title="Predicted against true"
              caption={`${title}, on each visit while it was held out. ${outcomeReading(target, outcomes.length)}${cubicFit ? " The curve is a cubic fit to all repeats." : ""}`}
              data={() => outcomes}
              controls={repeats}
              individual
            >
              <OutcomeChart target={target} outcomes={outcomes} fit={cubicFit} />
            </Figure>
          );
        })
      }
    </Loaded>
  );
}
