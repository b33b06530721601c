import { shortFloat32 } from "@commissure/formats/writers/float32";
import { SegmentedControl, Stack, Text, Title } from "@mantine/core";
import { areaY, dot, line } from "@observablehq/plot";
import type { ResultOf } from "gql.tada";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { unpackFloat32 } from "../api/packed.ts";
import { counted, sentenceCase } from "../design/format.ts";
import { Chart } from "../figure/chart.tsx";
import { Figure } from "../figure/figure.tsx";
import { PanelTitle } from "../figure/legends.tsx";
import { useSelectedRegion } from "../network/focus.ts";
import type { Region } from "../network/graph.ts";
import type { Sample } from "../runs/run.ts";

const CURVES = graphql(`
  query RegionCurves($sample: SampleInput!, $region: String!) {
    regionCurves(sample: $sample, region: $region) {
      name modality description
      points { age value }
      curve { age level { value low high } }
    }
  }
`);

type RegionCurve = ResultOf<typeof CURVES>["regionCurves"][number];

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
    <Loaded query={CURVES} variables={{ sample, region }} height={360}>
      {({ regionCurves }) => <Curves region={region} kind={kind} curves={regionCurves} />}
    </Loaded>
  );
}

const sourceOf = ({ modality }: RegionCurve): string => modality ?? "Coupling";

function Curves({
  region,
  kind,
  curves,
}: {
  region: string;
  kind: string;
  curves: RegionCurve[];
}): ReactNode {
  const [chosen, choose] = useQueryState("curve");
  const shown = curves.find((each) => sourceOf(each) === (chosen ?? kind)) ?? curves.at(0);
  if (!shown) return <Placeholder>No visit has both an age and a value for this region.</Placeholder>;
  const { name, modality, points, curve } = shown;
  const [ages, values] = [points.age, points.value].map(unpackFloat32);
  const visits = Array.from(ages, (age, i) => ({
    what: "visit",
    age: shortFloat32(age),
    value: shortFloat32(values[i]),
  })).filter(({ value }) => !Number.isNaN(value));
  const fitted = (curve?.age ?? []).map((age, i) => ({
    what: "curve",
    age,
    value: curve?.level.value[i],
    lower: curve?.level.low[i],
    upper: curve?.level.high[i],
  }));
  const measure = sentenceCase(modality ? `${modality} ${name}` : name);
  const reading = curve
    ? "adjusted for sex, motion and site where recorded, with a 95% band"
    : "too few for a curve";
  return (
    <Figure
      title="Over age"
      caption={`${region} in ${counted(visits.length, "visit")} (at most 300 are read), ${reading}. ${shown.description}`}
      data={() => [...fitted, ...visits]}
      individual
    >
      {curves.length > 1 && (
        <SegmentedControl
          aria-label="Measure"
          size="xs"
          data={curves.map(sourceOf)}
          value={sourceOf(shown)}
          onChange={(source) => choose(source)}
        />
      )}
      <PanelTitle text={region} />
      <Chart
        label={`${measure} of ${region} against age`}
        options={({ muted, accent }) => ({
          height: 210,
          marginLeft: 46,
          x: { label: "Age (years)", ticks: 6 },
          y: { label: measure, grid: true, ticks: 5 },
          marks: [
            dot(visits, { x: "age", y: "value", r: 1.8, fill: muted, fillOpacity: 0.4 }),
            areaY(fitted, { x: "age", y1: "lower", y2: "upper", fill: accent, fillOpacity: 0.22 }),
            line(fitted, { x: "age", y: "value", stroke: accent, strokeWidth: 2 }),
          ],
        })}
      />
    </Figure>
  );
}
