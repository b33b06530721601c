import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";

const measurers = new Set<() => void>();

/** Redraws at once whatever a change of layout has resized, where the observers would take a frame. */
export function remeasure(): void {
  flushSync(() => {
    for (const measure of measurers) measure();
  });
}

/** An element's width, known before the first paint so that figures do not make the page jump. */
export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement;
    const measure = (): void => setWidth(element.clientWidth);
    measure();
    measurers.add(measure);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => {
      measurers.delete(measure);
      observer.disconnect();
    };
  }, []);
  return [ref, width];
}
