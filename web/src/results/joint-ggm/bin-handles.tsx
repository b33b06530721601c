import type { ScaleLinear } from "d3";
import type { KeyboardEvent, PointerEvent, ReactNode } from "react";
import styles from "./bin-handles.module.css";
import { moveEdge, stepFor } from "./bins.ts";

interface BinHandlesProps {
  edges: number[];
  /** From values to pixels within the positioned parent. */
  x: ScaleLinear<number, number>;
  onChange: (edges: number[]) => void;
  onHold: (held: boolean) => void;
  /** At the end of a drag, and on Enter. */
  onDone: () => void;
}

const STEPS_BY_KEY = new Map([
  ["ArrowLeft", -1],
  ["ArrowDown", -1],
  ["ArrowRight", 1],
  ["ArrowUp", 1],
  ["PageDown", -10],
  ["PageUp", 10],
]);

export function BinHandles({ edges, x, onChange, onHold, onDone }: BinHandlesProps): ReactNode {
  const domain = x.domain() as [number, number];

  function drag(index: number, { currentTarget, pointerId, clientX }: PointerEvent<HTMLElement>): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left } = (currentTarget.offsetParent as Element).getBoundingClientRect();
    onChange(moveEdge(edges, index, x.invert(clientX - left), domain));
  }

  function press(index: number, event: KeyboardEvent): void {
    const steps = STEPS_BY_KEY.get(event.key);
    if (event.key === "Enter") onDone();
    if (!steps) return;
    event.preventDefault();
    onChange(moveEdge(edges, index, edges[index] + steps * stepFor(domain), domain));
  }

  return edges.map((edge, index) => (
    <div
      key={index}
      className={styles.handle}
      style={{ left: x(edge) }}
      role="slider"
      tabIndex={0}
      aria-label={`Bin edge ${index + 1}`}
      aria-valuenow={edge}
      aria-valuemin={edges[index - 1] ?? domain[0]}
      aria-valuemax={edges[index + 1] ?? domain[1]}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        onHold(true);
      }}
      onPointerMove={(event) => drag(index, event)}
      onPointerUp={onDone}
      onLostPointerCapture={() => onHold(false)}
      onKeyDown={(event) => press(index, event)}
    />
  ));
}
