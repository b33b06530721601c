import { shortFloat32 } from "@commissure/formats/writers/float32";
import { line } from "@observablehq/plot";
import { greatestIndex } from "d3";
import type { ResultOf } from "gql.tada";
import { type ReactNode, useMemo } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { unpackFloat32, unpackInt32 } from "../../api/packed.ts";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import { useSelectedRegion } from "../../network/focus.ts";
import { Nothing, Panel } from "../shared/panel.tsx";
import { visitMarks } from "../shared/visit-marks.ts";
import { type Prediction, pointsOf } from "./result.ts";

const PERSONAL = graphql(`
  query PersonalCoupling($id: ID!, $region: String!) {
    run(id: $id) { jointGcn { personalCoupling(region: $region) { age person coupling trend { x y } } } }
  }
`);

type Personal = NonNullable<NonNullable<ResultOf<typeof PERSONAL>["run"]["jointGcn"]>["personalCoupling"]>;

export function PersonalCoupling({ result }: { result: Prediction }): ReactNode {
  const { regions } = result.atlas;
  const [selected] = useSelectedRegion();
  const strongest = regions[greatestIndex(result.coupling.regions, ({ beta }) => beta) as number];
  const region = (regions.find(({ label }) => label === selected) ?? strongest).label;
  return (
    <Loaded query={PERSONAL} variables={{ id: result.runId, region }} height={400}>
      {({ run }) =>
        run.jointGcn?.personalCoupling && (
          <OverAge
            region={region}
            isStrongest={region === strongest.label}
            personal={run.jointGcn.personalCoupling}
          />
        )
      }
    </Loaded>
  );
}

function OverAge({
  region,
  isStrongest,
  personal,
}: {
  region: string;
  isStrongest: boolean;
  personal: Personal;
}): ReactNode {
  const visits = useMemo(() => {
    const [ages, values, people] = [
      unpackFloat32(personal.age),
      unpackFloat32(personal.coupling),
      unpackInt32(personal.person),
    ];
    return Array.from(ages, (age, i) => ({
      person: people[i],
      age: shortFloat32(age),
      value: shortFloat32(values[i]),
    }));
  }, [personal]);
  const { trend } = personal;
  if (visits.length === 0)
    return <Nothing>No visit has an age, so personal coupling cannot be drawn over age.</Nothing>;
  return (
    <Figure
      title="Personal coupling over age"
      caption={`Each visit's value comes from the fits that held it out, and thin lines join a person's visits. The curve is a cubic for the eye, not a test.${isStrongest ? " This region was picked for its large |β|, which flatters any trend." : ""}`}
      hint="Click a region above to see its own."
      data={() => visits.map((visit) => ({ region, ...visit }))}
      individual
    >
      <Panel title={region}>
        <Chart
          label={`Personal coupling of ${region} against age`}
          options={({ accent, muted }) => ({
            height: 300,
            marginLeft: 52,
            inset: 6,
            x: { label: "Age (years)" },
            y: { label: "Personal coupling", grid: true, ticks: 5 },
            marks: [
              visitMarks(visits, muted),
              trend && line(pointsOf(trend), { stroke: accent, strokeWidth: 2.5 }),
            ],
          })}
        />
      </Panel>
    </Figure>
  );
}
