import { type RefObject, useEffect } from "react";
import { LIGHT } from "../design/palette.ts";
import { svgElement } from "./svg.ts";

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

/** All the panels inside `container` as one SVG document on white. */
export function composeSheet(container: Element, title: string, description: string): Sheet {
  const panels = [...container.querySelectorAll("[data-panel]")]
    .map((panel) => ({ box: panel.getBoundingClientRect(), toSvg: exporters.get(panel) as () => SVGElement }))
    .filter(({ box }) => box.width > 0);
  const left = Math.min(...panels.map(({ box }) => box.left)) - MARGIN;
  const top = Math.min(...panels.map(({ box }) => box.top)) - MARGIN;
  const width = Math.ceil(Math.max(...panels.map(({ box }) => box.right)) + MARGIN - left);
  const height = Math.ceil(Math.max(...panels.map(({ box }) => box.bottom)) + MARGIN - top);
  const root = svgElement(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, color: LIGHT.ink },
    svgElement("title", {}, title),
    svgElement("desc", {}, description),
    svgElement("rect", { width, height, fill: LIGHT.paper }),
    ...panels.map(({ box, toSvg }) =>
      svgElement("g", { transform: `translate(${box.left - left},${box.top - top})` }, toSvg()),
    ),
  );
  return { svg: new XMLSerializer().serializeToString(root), width, height };
}
