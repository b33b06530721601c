import { type HTMLAttributes, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { usePalette } from "../design/palette.ts";
import { paint } from "./paint.ts";
import { usePanel } from "./panels.ts";
import type { Layer } from "./shapes.ts";
import { layersToSvg } from "./svg.ts";

interface DrawingProps extends HTMLAttributes<HTMLDivElement> {
  label: string;
  width: number;
  height: number;
  /** From back to front. Each has a canvas of its own, so a hover repaints only the last. */
  layers: Layer[];
}

export function Drawing({ label, width, height, layers, style, ...rest }: DrawingProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [inView, setInView] = useState(false);
  usePanel(ref, () => layersToSvg(layers));
  useLayoutEffect(() => {
    // The observer's first report comes a frame late.
    const { top, bottom } = (ref.current as Element).getBoundingClientRect();
    setInView(top < window.innerHeight && bottom > 0);
    const observer = new IntersectionObserver((entries) =>
      setInView(entries.at(-1)?.isIntersecting ?? false),
    );
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={ref}
      className="drawing"
      role="img"
      aria-label={label}
      style={{ width, height, ...style }}
      {...rest}
    >
      {layers.map((layer) => (
        <LayerCanvas key={layer.name} {...layer} width={width} height={height} inView={inView} />
      ))}
    </div>
  );
}

/** Long enough that a drag never waits for panels that nobody sees. */
const OUT_OF_VIEW_DELAY_MS = 400;

function LayerCanvas(props: Layer & { width: number; height: number; inView: boolean }): ReactNode {
  const { name, shapes, opacity, width, height, inView } = props;
  const ref = useRef<HTMLCanvasElement>(null);
  const painted = useRef<unknown[]>([]);
  const palette = usePalette();
  const density = window.devicePixelRatio;
  useEffect(() => {
    // A canvas comes back empty after the graphics driver has been reset, as on waking from sleep.
    const canvas = ref.current as HTMLCanvasElement;
    const restore = (): void => paint(canvas, shapes(palette), density);
    canvas.addEventListener("contextrestored", restore);
    return () => canvas.removeEventListener("contextrestored", restore);
  }, [shapes, palette, density]);
  useLayoutEffect(() => {
    const wanted = [shapes, palette, width, height, density];
    if (wanted.every((part, i) => part === painted.current[i])) return undefined;
    const repaint = (): void => {
      paint(ref.current as HTMLCanvasElement, shapes(palette), density);
      painted.current = wanted;
    };
    if (inView) return repaint();
    const timer = setTimeout(repaint, OUT_OF_VIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [shapes, palette, width, height, density, inView]);
  return (
    <canvas
      ref={ref}
      data-layer={name}
      width={Math.round(width * density)}
      height={Math.round(height * density)}
      style={{ opacity }}
    />
  );
}
