import { Stack, Text, Title } from "@mantine/core";
import { dot, ruleY, text } from "@observablehq/plot";
import { sort } from "d3";
import { type ReactNode, useMemo } from "react";
import { counted, formatNumber, sentences } from "../../design/format.ts";
import { Columns, Facts, Section } from "../../design/layout.tsx";
import { LinkButton } from "../../design/links.tsx";
import { Caution } from "../../design/states.tsx";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import { scaleOver } from "../../figure/scale.ts";
import { RegionSearch } from "../../network/controls.tsx";
import { RegionMap } from "../../network/region-map.tsx";
import { addressOf } from "../../shell/addresses.ts";
import { Panel } from "../shared/panel.tsx";
import { stated } from "../shared/words.ts";
import { MapRelations } from "./map-relations.tsx";
import { PersonalCoupling } from "./personal-coupling.tsx";
import type { Prediction } from "./result.ts";

const MEANINGS = {
  BETA: "|β| says how much a visit's own SC–FC coupling at a region matters for the prediction. It also responds to connection strength.",
  WEIGHT:
    "c is one coupling per region for everyone. In the published recipe it stays close to its random start.",
};

export function Coupling({ result }: { result: Prediction }): ReactNode {
  const { tested, threshold, regions } = result.coupling;
  return (
    <Section
      title="Coupling"
      lead={MEANINGS[tested]}
      actions={
        <>
          <RegionSearch regions={result.atlas.regions} />
          <LinkButton variant="default" size="xs" href={addressOf.explorer({ data: `run:${result.runId}` })}>
            Open in the explorer
          </LinkButton>
        </>
      }
    >
      {threshold === null ? (
        <Caution title="This map has not been tested">
          It takes at least 19 fits with a shuffled target to tell a map from noise. Clone the run with more
          nulls.
        </Caution>
      ) : (
        !regions.some(({ significant }) => significant) && (
          <Caution title="This map cannot be told from its null">
            Shuffling the target gives values as large, so do not interpret any region.
          </Caution>
        )
      )}
      <MapBesideNull result={result} />
      <Stability result={result} />
      <MapRelations result={result} />
      {result.recipe === "DEFAULT" && <PersonalCoupling result={result} />}
    </Section>
  );
}

function MapBesideNull({ result: { atlas, coupling } }: { result: Prediction }): ReactNode {
  const { tested, nullMaxima, threshold } = coupling;
  const name = tested === "BETA" ? "|β|" : "|c − 0.5|";
  const values = useMemo(() => coupling.regions.map(({ statistic }) => statistic), [coupling]);
  const found = useMemo(
    () => coupling.regions.map(({ statistic, significant }) => (significant ? statistic : 0)),
    [coupling],
  );
  // The null shares the scale, so a map within its null looks pale.
  const scale = useMemo(
    () => ({ ...scaleOver(`Learned coupling, ${name}`, values, nullMaxima), second: true }),
    [name, values, nullMaxima],
  );
  const regions = coupling.regions.map(({ statistic, sd, p, significant }, i) => ({
    region: atlas.regions[i].label,
    statistic,
    sd,
    p,
    significant,
  }));
  const ranked = sort(regions, ({ statistic }) => -statistic).map((region, i) => ({
    ...region,
    rank: i + 1,
  }));
  const passing = regions.filter(({ significant }) => significant).length;
  const verdict =
    threshold === null ? "Not tested" : `${passing} of ${counted(regions.length, "region")} pass the null`;
  return (
    <Figure
      title="The coupling map beside its null"
      caption={sentences(
        "The fit on all visits.",
        nullMaxima.length > 0 &&
          `Each grey line is the largest value in one of ${counted(nullMaxima.length, "fit")} with the target shuffled between people.`,
        threshold !== null && "A filled dot, above the dashed line, has family-wise p ≤ 0.05.",
      )}
      data={() => [...regions, ...nullMaxima.map((nullMaximum) => ({ nullMaximum }))]}
    >
      <Columns min={270}>
        <Panel title="Learned map" subtitle="Every region">
          <RegionMap regions={atlas.regions} values={values} scale={scale} />
        </Panel>
        {passing > 0 && (
          <Panel title="Findings" subtitle="Only the regions that pass the null">
            <RegionMap regions={atlas.regions} values={found} scale={scale} />
          </Panel>
        )}
        <Panel title="Regions against the null" subtitle={verdict}>
          <Chart
            label={`Each region's ${name} in falling order, with the null's maxima. ${verdict}.`}
            options={({ accent, muted, rule, ink, paper }, width) => ({
              height: Math.min(600, 0.95 * width),
              marginLeft: 52,
              x: { label: "Regions, by rank", inset: 6 },
              y: { label: name, nice: true, ticks: 6 },
              color: { type: "identity" },
              marks: [
                ruleY([0], { stroke: muted }),
                ruleY(nullMaxima, { stroke: rule, strokeOpacity: nullMaxima.length > 100 ? 0.25 : 1 }),
                ruleY([threshold], { stroke: ink, strokeDasharray: "4 3" }),
                text([threshold], {
                  y: (value) => value,
                  text: () => "Family-wise p = 0.05",
                  frameAnchor: "right",
                  dy: -8,
                }),
                dot(ranked, {
                  x: "rank",
                  y: "statistic",
                  r: 2.6,
                  stroke: ({ significant }) => (significant ? accent : muted),
                  strokeWidth: 1,
                  fill: ({ significant }) => (significant ? accent : paper),
                  title: ({ region, statistic, p }) =>
                    `${region}\n${formatNumber(statistic)}, ${stated("p", p)}`,
                  tip: true,
                }),
              ],
            })}
          />
        </Panel>
      </Columns>
    </Figure>
  );
}

function Stability({ result }: { result: Prediction }): ReactNode {
  const { folds, halves, shuffledHalves } = result.coupling.agreement;
  return (
    <Stack className="card" gap={6}>
      <Title order={3}>How stable the map is</Title>
      <Facts
        facts={[
          ["Between two unrelated halves of the people", formatNumber(halves)],
          ["The same with a shuffled target", formatNumber(shuffledHalves)],
          ["Between folds, which share most of their people", formatNumber(folds)],
        ]}
      />
      <Text size="xs" c="dimmed">
        Spearman's correlation between maps. The map says something about the target only as far as the first
        exceeds the second.
      </Text>
    </Stack>
  );
}
