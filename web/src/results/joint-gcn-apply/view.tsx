import { shortFloat32 } from "@commissure/formats/writers/float32";
import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { unpackFloat32, unpackInt32 } from "../../api/packed.ts";
import { counted } from "../../design/format.ts";
import { Columns, Section } from "../../design/layout.tsx";
import { LinkButton } from "../../design/links.tsx";
import { Figure } from "../../figure/figure.tsx";
import type { Run } from "../../runs/run.ts";
import { addressOf } from "../../shell/addresses.ts";
import { OutcomeChart, outcomeReading, predictedLabel } from "../joint-gcn/outcome-chart.tsx";
import { Histogram } from "../shared/histogram.tsx";

const APPLIED = graphql(`
  query AppliedModel($id: ID!) {
    run(id: $id) { report { summary } appliedPredictions { observed predicted seenInTraining } }
  }
`);

export function View({ run }: { run: Run }): ReactNode {
  return (
    <Section
      title="Predictions"
      actions={
        <LinkButton variant="default" size="xs" href={addressOf.run((run.parameters as { run: string }).run)}>
          The model and its baselines
        </LinkButton>
      }
    >
      <Loaded query={APPLIED} variables={{ id: run.id }} height={480}>
        {(data) => <Figures {...data.run} />}
      </Loaded>
    </Section>
  );
}

function Figures({ report, appliedPredictions: packed }: ResultOf<typeof APPLIED>["run"]): ReactNode {
  if (!report || !packed) return null;
  const { target: name, classes } = report.summary as { target: string; classes: string[] | null };
  const target = { name, classes };
  const [observed, predicted, seen] = [
    unpackFloat32(packed.observed),
    unpackFloat32(packed.predicted),
    unpackInt32(packed.seenInTraining),
  ];
  const visits = Array.from(predicted, (value, i) => ({
    observed: shortFloat32(observed[i]),
    predicted: shortFloat32(value),
    seenInTraining: seen[i] === 1,
  }));
  const scored = visits.filter((visit) => !visit.seenInTraining && !Number.isNaN(visit.observed));
  return (
    <Columns>
      {scored.length > 0 && (
        <Figure
          title="Predicted against true"
          caption={`The ${counted(scored.length, "visit")} of people who are new to the model and have a known ${name}. ${outcomeReading(target, scored.length)}`}
          data={() => scored}
          individual
        >
          <OutcomeChart target={target} outcomes={scored} />
        </Figure>
      )}
      <Figure
        title="All predictions"
        caption={`All ${counted(visits.length, "visit")}, whether or not they are scored.`}
        data={() => visits}
        individual
      >
        <Histogram
          values={predicted}
          xLabel={predictedLabel(target)}
          yLabel="Visits"
          reference={classes ? 0.5 : undefined}
          height={380}
        />
      </Figure>
    </Columns>
  );
}
