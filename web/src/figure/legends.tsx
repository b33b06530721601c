import { scaleLinear } from "d3";
import { memo, type ReactNode, useCallback } from "react";
import { formatNumber } from "../design/format.ts";
import { categoryColor, type Palette } from "../design/palette.ts";
import { Drawing } from "./drawing.tsx";
import { Fit } from "./fit.tsx";
import { type ColorScale, positionOn, rampOf } from "./scale.ts";
import { fitText, rectangle, type Shape, textWidth } from "./shapes.ts";

const BAR_WIDTH = 220;
const LINE_HEIGHT = 18;

function ticksOf({ min, max, logarithmic }: ColorScale, count: number): number[] {
  if (!logarithmic) return scaleLinear([min, max], [0, 1]).ticks(count);
  const decades = Math.floor(Math.log10(max));
  const stride = Math.ceil(decades / count);
  return [0, ...Array.from({ length: Math.floor(decades / stride) }, (_, i) => 10 ** ((i + 1) * stride))];
}

function colorBarShapes(scale: ColorScale, palette: Palette, width: number): Shape[] {
  const length = Math.min(BAR_WIDTH, width - 40);
  const left = (width - length) / 2;
  const ramp = rampOf(scale, palette).filter((_, step) => step % 2 === 0);
  const step = length / ramp.length;
  const label = fitText(scale.logarithmic ? `${scale.label} (log scale)` : scale.label, width);
  return [
    { kind: "text", x: width / 2, y: 10, text: label, fill: palette.ink, anchor: "middle" },
    ...ramp.map((fill, i): Shape => {
      // Each block runs on under the next, so that no seams show.
      return {
        kind: "path",
        d: rectangle(left + i * step, 20, Math.min(2, ramp.length - i) * step, 8),
        fill,
      };
    }),
    ...ticksOf(scale, length < 170 ? 2 : 4).flatMap((tick): Shape[] => {
      const x = left + length * positionOn(scale, tick);
      return [
        { kind: "path", d: `M${x},28v3`, stroke: palette.muted },
        { kind: "text", x, y: 39, text: formatNumber(tick), fill: palette.muted, anchor: "middle" },
      ];
    }),
  ];
}

export const ColorBar = memo(function ColorBar({ scale }: { scale: ColorScale }): ReactNode {
  return <Fit>{(width) => <SizedColorBar scale={scale} width={width} />}</Fit>;
});

function SizedColorBar({ scale, width }: { scale: ColorScale; width: number }): ReactNode {
  const shapes = useCallback((palette: Palette) => colorBarShapes(scale, palette, width), [scale, width]);
  const label = `Colours: ${scale.label}, from ${formatNumber(scale.min)} to ${formatNumber(scale.max)}`;
  return <Drawing label={label} width={width} height={46} layers={[{ name: "colour-bar", shapes }]} />;
}

interface SwatchesProps {
  labels: string[];
  /** By default the palette's categories, in order. */
  color?: (palette: Palette, position: number) => string;
}

export function Swatches({ labels, color = categoryColor }: SwatchesProps): ReactNode {
  return (
    <Fit>
      {(width) => {
        const places: { x: number; y: number; text: string }[] = [];
        let [x, y, right] = [0, LINE_HEIGHT / 2, 0];
        for (const label of labels) {
          const text = fitText(label, width - 28);
          const span = textWidth(text) + 28;
          if (x > 0 && x + span > width) [x, y] = [0, y + LINE_HEIGHT];
          places.push({ x, y, text });
          x += span;
          right = Math.max(right, x);
        }
        const shapes = (palette: Palette): Shape[] =>
          places.flatMap((place, i): Shape[] => [
            { kind: "dot", x: place.x + 6, y: place.y, radius: 4, fill: color(palette, i) },
            { kind: "text", ...place, x: place.x + 14, fill: palette.ink },
          ]);
        return (
          <Drawing
            label={`Legend: ${labels.join(", ")}`}
            width={Math.ceil(right)}
            height={y + LINE_HEIGHT / 2}
            layers={[{ name: "legend", shapes }]}
          />
        );
      }}
    </Fit>
  );
}

/** The heading of one panel among several. Unlike HTML, it is exported with the figure. */
export function PanelTitle({ text, detail }: { text: string; detail?: string }): ReactNode {
  return (
    <Fit>
      {(width) => {
        const fitted = fitText(text, width * 0.9);
        const shapes = ({ ink, muted }: Palette): Shape[] => [
          { kind: "text", x: width / 2, y: 10, text: fitted, fill: ink, anchor: "middle", bold: true },
          ...(detail
            ? [
                {
                  kind: "text",
                  x: width / 2,
                  y: 25,
                  text: fitText(detail, width),
                  fill: muted,
                  anchor: "middle",
                } as const,
              ]
            : []),
        ];
        const label = detail ? `${text}: ${detail}` : text;
        return (
          <Drawing
            label={label}
            width={width}
            height={detail ? 34 : 20}
            layers={[{ name: "title", shapes }]}
          />
        );
      }}
    </Fit>
  );
}

/** Small print that is exported with the figure. */
export function Footnote({ text }: { text: string }): ReactNode {
  const width = Math.ceil(textWidth(text));
  const shapes = useCallback(
    ({ muted }: Palette): Shape[] => [{ kind: "text", x: 0, y: 7, text, fill: muted }],
    [text],
  );
  const layers = [{ name: "footnote", shapes }];
  return (
    text && <Drawing label={text} width={width} height={14} layers={layers} style={{ marginRight: 0 }} />
  );
}
