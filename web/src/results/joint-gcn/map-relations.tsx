import { Group } from "@mantine/core";
import { type ReactNode, useMemo } from "react";
import { formatNumber, sentences } from "../../design/format.ts";
import { Columns } from "../../design/layout.tsx";
import { Figure } from "../../figure/figure.tsx";
import { Footnote } from "../../figure/legends.tsx";
import { scaleOver } from "../../figure/scale.ts";
import { RegionMap } from "../../network/region-map.tsx";
import { useChoice } from "../shared/choice.tsx";
import { Panel } from "../shared/panel.tsx";
import { Scatter } from "../shared/scatter.tsx";
import { stated } from "../shared/words.ts";
import type { Prediction } from "./result.ts";

type MapName = Prediction["coupling"]["tested"];

const MAP_LABELS: Record<MapName, string> = { BETA: "|β|", WEIGHT: "c − 0.5" };

const REFERENCES = {
  DESCRIPTIVE: {
    field: "descriptive",
    title: "Descriptive coupling",
    label: "Descriptive coupling (Spearman's ρ)",
    reading:
      "Descriptive coupling is the correlation of a region's SC with its FC, averaged over visits. It needs no model.",
  },
  GRADIENT: {
    field: "gradient",
    title: "Principal gradient",
    label: "Principal FC gradient",
    reading: "The gradient is the first diffusion-map component of the mean FC.",
  },
} as const;

export function MapRelations({ result }: { result: Prediction }): ReactNode {
  const items = [...new Set<MapName>([result.coupling.tested, "WEIGHT"])];
  const [map, maps] = useChoice({
    key: "map",
    label: "Learned map",
    items,
    name: String,
    title: (each) => MAP_LABELS[each],
  });
  const [sides, sidesControl] = useChoice({
    key: "sides",
    label: "Hemispheres",
    items: ["Each side", "Left–right mean"],
    name: String,
  });
  const shown = { result, map, bilateral: sides !== "Each side" };
  return (
    <>
      <Relation
        {...shown}
        reference="DESCRIPTIVE"
        controls={
          <Group gap="xs">
            {maps}
            {sidesControl}
          </Group>
        }
      />
      <Relation {...shown} reference="GRADIENT" />
    </>
  );
}

interface RelationProps {
  result: Prediction;
  map: MapName;
  bilateral: boolean;
  reference: keyof typeof REFERENCES;
  controls?: ReactNode;
}

function Relation({
  result: { atlas, coupling },
  map,
  bilateral,
  reference,
  controls,
}: RelationProps): ReactNode {
  const { field, title, label, reading } = REFERENCES[reference];
  const learnedLabel = `Learned coupling, ${MAP_LABELS[map]}`;
  const { own, learned, other } = useMemo(() => {
    const read = (averaged: boolean): number[] =>
      coupling.regions.map(({ beta, weight, bilateralBeta, bilateralWeight }) =>
        map === "BETA"
          ? ((averaged ? bilateralBeta : null) ?? beta)
          : ((averaged ? bilateralWeight : null) ?? weight) - 0.5,
      );
    const [values, references] = [
      read(bilateral),
      coupling.regions.map((region) => region[field] ?? Number.NaN),
    ];
    const nulls = map === "BETA" ? coupling.nullMaxima : [];
    return {
      own: read(false),
      learned: { values, scale: { ...scaleOver(learnedLabel, read(false), nulls), second: true } },
      other: { values: references, scale: scaleOver(label, references) },
    };
  }, [coupling, map, bilateral, field, label, learnedLabel]);
  const relation = coupling.relations.find((each) => each.map === map && each.reference === reference);
  const sign = coupling.gradientOriented ? "Transmodal regions are positive." : "Its sign is arbitrary.";
  const caption = sentences(
    reading,
    reference === "GRADIENT" && sign,
    map === "WEIGHT" && "c is the mean over folds, and has not met a null of its own.",
    relation?.p != null && "p is against random maps that are as smooth.",
    bilateral && "The scatter and its test keep the hemispheres apart.",
  );
  return (
    <Figure
      title={`Beside ${reference === "GRADIENT" ? "the principal gradient" : "descriptive coupling"}`}
      caption={caption}
      data={() =>
        atlas.regions.map(({ label: region }, i) => ({
          region,
          map,
          learned: own[i],
          ...(bilateral && { bilateral: learned.values[i] }),
          [field]: other.values[i],
        }))
      }
      controls={controls}
    >
      <Columns min={270}>
        <Panel title={bilateral ? "Learned, left–right mean" : "Learned"}>
          <RegionMap regions={atlas.regions} {...learned} />
        </Panel>
        <Panel title={title}>
          <RegionMap regions={atlas.regions} {...other} />
        </Panel>
        <Panel
          title={
            relation
              ? `Spearman's ρ = ${formatNumber(relation.correlation)}, ${stated("p", relation.p)}`
              : "No correlation is defined"
          }
        >
          <Scatter
            label={`${learnedLabel} against ${label}`}
            xLabel={label}
            yLabel={learnedLabel}
            points={atlas.regions.map(({ label: name }, i) => ({
              name,
              x: other.values[i],
              y: own[i],
              emphasised: true,
            }))}
          />
        </Panel>
      </Columns>
      {!coupling.regions.some(({ significant }) => significant) && (
        <Footnote
          text={
            coupling.threshold === null
              ? "The learned map has not been tested"
              : "The learned map cannot be told from its null"
          }
        />
      )}
    </Figure>
  );
}
