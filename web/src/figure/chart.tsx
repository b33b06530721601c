import { type PlotOptions, plot } from "@observablehq/plot";
import { type ReactNode, useLayoutEffect } from "react";
import { LIGHT, type Palette, usePalette } from "../design/palette.ts";
import { usePanel } from "./panels.ts";
import { FONT_FAMILY, FONT_SIZE } from "./shapes.ts";
import { useWidth } from "./use-width.ts";

interface ChartProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  /**
   * Redrawn when this function changes, so memoise it where the parent renders often. Leave out Plot's
   * titles and legends, which are HTML and would not be exported: use `PanelTitle`, `Swatches`, `ColorBar`.
   */
  options: (palette: Palette, width: number) => PlotOptions;
}

/** An Observable Plot chart that fills the width on offer. */
export function Chart({ label, options }: ChartProps): ReactNode {
  const [ref, width] = useWidth();
  const palette = usePalette();
  usePanel(ref, () => render(options, LIGHT, width));
  useLayoutEffect(() => {
    if (width === 0) return;
    const chart = render(options, palette, width);
    // Plot labels bare groups, which assistive technology must not read: the wrapper speaks for them.
    chart.setAttribute("aria-hidden", "true");
    ref.current?.replaceChildren(chart);
  }, [ref, options, palette, width]);
  return <div ref={ref} className="chart" role="img" aria-label={label} />;
}

function render(options: ChartProps["options"], palette: Palette, width: number): SVGElement {
  const chart = plot({ width, height: 260, marginBottom: 36, ...options(palette, width) }) as SVGSVGElement;
  chart.setAttribute("font-family", FONT_FAMILY);
  chart.setAttribute("font-size", String(FONT_SIZE));
  chart.setAttribute("color", palette.ink);
  chart.style.setProperty("--plot-background", palette.paper);
  return chart;
}
