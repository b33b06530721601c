import { shortFloat32 } from "@commissure/formats/writers/float32";
import { min } from "d3";
import type { ReactNode } from "react";
import { unpackFloat32 } from "../../api/packed.ts";
import { sentenceCase } from "../../design/format.ts";
import { Figure } from "../../figure/figure.tsx";
import { scaleOver } from "../../figure/scale.ts";
import { RegionMap } from "../../network/region-map.tsx";
import { networksOf } from "../../network/regions.ts";
import { useChoice } from "../shared/choice.tsx";
import { Heatmap } from "../shared/heatmap.tsx";
import { pairName } from "../shared/words.ts";
import type { Measures } from "./result.ts";

export function RegionMeans({ atlas: { regions }, measures }: Measures): ReactNode {
  const items = measures.filter(({ name, map }) => map !== null && name !== "block");
  const [measure, control] = useChoice({
    key: "measure",
    label: "Measure",
    items,
    name: ({ name }) => name,
    title: ({ name }) => sentenceCase(name),
    width: 180,
  });
  if (items.length === 0) return null;
  const values = unpackFloat32(measure.map as string);
  const whole = scaleOver(sentenceCase(measure.name), values);
  const lowest = min(values) ?? 0;
  // Regions differ by little of the whole, so a scale from zero would paint them all alike.
  const scale = lowest > 0 && lowest < whole.max && !whole.logarithmic ? { ...whole, min: lowest } : whole;
  return (
    <Figure
      title="Regions"
      caption={`${measure.description} The mean over visits${measure.sweep.length > 1 ? " and densities" : ""}.`}
      data={() => regions.map(({ label }, i) => ({ region: label, [measure.name]: shortFloat32(values[i]) }))}
      controls={control}
    >
      <RegionMap regions={regions} values={values} scale={scale} />
    </Figure>
  );
}

export function BlockMeans({ atlas, modality, blocks, measures }: Measures): ReactNode {
  const packed = measures.find(({ name }) => name === "block")?.map;
  if (!packed || blocks.length < 2) return null;
  const values = unpackFloat32(packed);
  const networks = networksOf(atlas.regions).filter((name) => blocks.includes(pairName(name, name)));
  const cells = networks.flatMap((first, row) =>
    networks.slice(0, row + 1).map((second, column) => {
      const block = Math.max(
        blocks.indexOf(pairName(first, second)),
        blocks.indexOf(pairName(second, first)),
      );
      return { row, column, value: values[block] ?? Number.NaN };
    }),
  );
  return (
    <Figure
      title="Network blocks"
      caption="The mean weight within and between functional networks, over visits."
      data={() => blocks.map((block, at) => ({ block, mean: shortFloat32(values[at]) }))}
    >
      <Heatmap
        label="Mean weight of each pair of networks"
        rows={networks}
        columns={networks}
        cells={cells}
        scale={scaleOver(modality === "FC" ? "Mean FC (Fisher's z)" : "Mean SC weight", values)}
      />
    </Figure>
  );
}
