import { shortFloat32 } from "@commissure/formats/writers/float32";
import { Stack, Text, Title } from "@mantine/core";
import { dot, line } from "@observablehq/plot";
import { groups, mean, sort } from "d3";
import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { unpackFloat32 } from "../api/packed.ts";
import { counted } from "../design/format.ts";
import { Chart } from "../figure/chart.tsx";
import { Figure } from "../figure/figure.tsx";
import { useSelectedRegion } from "../network/focus.ts";
import type { Region } from "../network/graph.ts";
import type { Sample } from "../runs/run.ts";

const OVER_AGE = graphql(`
  query RegionOverAge($sample: SampleInput!, $region: String!, $kind: MeasurementKind!) {
    regionOverAge(sample: $sample, region: $region, kind: $kind) { ages weights limit }
  }
`);

const VISITS_PER_MEAN = 20;
const MOST_MEANS = 8;

function Placeholder({ children }: { children: string }): ReactNode {
  return (
    <Stack className="card" gap={6}>
      <Title order={3}>Over age</Title>
      <Text size="sm" c="dimmed" ta="center" my="auto" py="xl">
        {children}
      </Text>
    </Stack>
  );
}

export function AgeCurve({
  regions,
  sample,
  kind,
}: {
  regions: Region[];
  sample: Sample;
  kind: "SC" | "FC";
}): ReactNode {
  const [region] = useSelectedRegion();
  if (region === null || !regions.some(({ label }) => label === region)) {
    return <Placeholder>Select a region to see its connectivity over age.</Placeholder>;
  }
  return (
    <Loaded query={OVER_AGE} variables={{ sample, region, kind }} height={320}>
      {({ regionOverAge }) => <Scatter region={region} kind={kind} {...regionOverAge} />}
    </Loaded>
  );
}

function Scatter(
  props: ResultOf<typeof OVER_AGE>["regionOverAge"] & { region: string; kind: string },
): ReactNode {
  const { region, kind, limit } = props;
  const [ages, weights] = [props.ages, props.weights].map(unpackFloat32);
  const all = Array.from(ages, (age, i) => ({ age: shortFloat32(age), weight: shortFloat32(weights[i]) }));
  const visits = sort(
    all.filter(({ age, weight }) => !Number.isNaN(age + weight)),
    ({ age }) => age,
  );
  if (visits.length === 0)
    return <Placeholder>{`No visit has both an age and ${kind} for this region.`}</Placeholder>;
  const groupCount = Math.min(MOST_MEANS, Math.ceil(visits.length / VISITS_PER_MEAN));
  const means = groups(visits, (_, rank) => Math.floor((rank * groupCount) / visits.length)).map(
    ([, group]) => ({
      age: mean(group, ({ age }) => age),
      weight: mean(group, ({ weight }) => weight),
    }),
  );
  const subset = all.length === limit ? `, an arbitrary subset where there are more than ${limit}` : "";
  return (
    <Figure
      title="Over age"
      caption={`${region} in ${counted(visits.length, "visit")}${subset}. The line joins the means of equal age groups. Nothing is adjusted for site or motion: run age curves for that.`}
      data={() => visits}
      individual
    >
      <Chart
        label={`Mean ${kind} of ${region} against age`}
        options={({ muted, accent }) => ({
          height: 230,
          x: { label: "Age (years)", ticks: 6 },
          y: { label: `Mean ${kind} with other regions`, grid: true, ticks: 5 },
          marks: [
            dot(visits, { x: "age", y: "weight", r: 1.8, fill: muted, fillOpacity: 0.45 }),
            line(means, { x: "age", y: "weight", stroke: accent, strokeWidth: 2, marker: "circle" }),
          ],
        })}
      />
    </Figure>
  );
}
