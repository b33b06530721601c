import type { ResultOf } from "gql.tada";
import { type ReactNode, useMemo } from "react";
import { Loaded } from "../../api/loaded.tsx";
import { Columns, Section } from "../../design/layout.tsx";
import type { Run } from "../../runs/run.ts";
import { useChoice } from "../shared/choice.tsx";
import { FollowUp, Replicate } from "../shared/follow-up.tsx";
import { Coupling } from "./coupling.tsx";
import { HeldOut } from "./held-out.tsx";
import { ErrorByAge, LossCurves, Roc } from "./model-curves.tsx";
import { PREDICTION, type Prediction } from "./result.ts";
import { Scores } from "./scores.tsx";

export function View({ run }: { run: Run }): ReactNode {
  return (
    <>
      <Loaded query={PREDICTION} variables={{ id: run.id }} height={720}>
        {(data) => <Sections answer={data.run} />}
      </Loaded>
      <Columns>
        <FollowUp
          run={run}
          analysis="joint-gcn-apply"
          title="Apply the model"
          lead="Predicts for other visits with the same atlas, with the model that was trained on all of these."
          action="Predict"
        />
        <Replicate run={run} />
      </Columns>
    </>
  );
}

function Sections({ answer }: { answer: ResultOf<typeof PREDICTION>["run"] }): ReactNode {
  const result = useMemo(() => ({ ...answer.jointGcn, runId: answer.id }) as Prediction, [answer]);
  return (
    <>
      <Scores result={result} />
      <OneModel result={result} />
      <Coupling result={result} />
    </>
  );
}

function OneModel({ result }: { result: Prediction }): ReactNode {
  const [model, models] = useChoice({
    key: "model",
    label: "Model",
    items: result.models,
    name: ({ name }) => name,
    title: ({ title }) => title,
    width: 240,
  });
  return (
    <Section title="Predictions" actions={models}>
      <Columns>
        <HeldOut result={result} model={model} />
        {result.target.classes ? (
          <Roc result={result} model={model} />
        ) : (
          <ErrorByAge result={result} model={model} />
        )}
      </Columns>
      <Columns>
        <LossCurves model={model} />
        {result.target.classes && <ErrorByAge result={result} model={model} />}
      </Columns>
    </Section>
  );
}
