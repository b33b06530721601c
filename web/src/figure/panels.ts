import { type RefObject, useEffect } from "react";
import { LIGHT } from "../design/palette.ts";
import { PAGE_WIDTH, UNITS_PER_MM } from "./print.ts";
import { svgElement } from "./svg.ts";
import { remeasure } from "./use-width.ts";

const MARGIN = 8;

const exporters = new WeakMap<Element, () => SVGElement>();

/** Makes an element part of its figure's exports, drawn by `toSvg` at the place that it has on screen. */
export function usePanel(ref: RefObject<HTMLElement | null>, toSvg: () => SVGElement): void {
  useEffect(() => {
    if (!ref.current) return;
    ref.current.dataset.panel = "";
    exporters.set(ref.current, toSvg);
  });
}

export interface Sheet {
  svg: string;
  width: number;
  height: number;
}

/** Lays the figure out again at the width of a page: shrinking a wide picture would leave its text illegible. */
export function printSheet(container: HTMLElement, title: string, description: string): Sheet {
  // Holding its height keeps the page from scrolling.
  container.style.cssText = `max-width: ${PAGE_WIDTH - 2 * MARGIN}px; min-height: ${container.clientHeight}px`;
  try {
    remeasure();
    return composeSheet(container, title, description);
  } finally {
    container.style.cssText = "";
    remeasure();
  }
}

/** All the panels inside `container` as one SVG document on white. */
function composeSheet(container: Element, title: string, description: string): Sheet {
  const panels = [...container.querySelectorAll("[data-panel]")]
    .map((panel) => ({ box: panel.getBoundingClientRect(), toSvg: exporters.get(panel) as () => SVGElement }))
    .filter(({ box }) => box.width > 0);
  const left = Math.min(...panels.map(({ box }) => box.left)) - MARGIN;
  const top = Math.min(...panels.map(({ box }) => box.top)) - MARGIN;
  const width = Math.ceil(Math.max(...panels.map(({ box }) => box.right)) + MARGIN - left);
  const height = Math.ceil(Math.max(...panels.map(({ box }) => box.bottom)) + MARGIN - top);
  const root = svgElement(
    "svg",
    {
      width: `${width / UNITS_PER_MM}mm`,
      height: `${height / UNITS_PER_MM}mm`,
      viewBox: `0 0 ${width} ${height}`,
      color: LIGHT.ink,
    },
    svgElement("title", {}, title),
    svgElement("desc", {}, description),
    svgElement("rect", { width, height, fill: LIGHT.paper }),
    ...panels.map(({ box, toSvg }) =>
      svgElement("g", { transform: `translate(${box.left - left},${box.top - top})` }, toSvg()),
    ),
  );
  return { svg: new XMLSerializer().serializeToString(root), width, height };
}
