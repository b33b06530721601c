import { type ReactNode, useSyncExternalStore } from "react";
import { createStore } from "../design/store.ts";

interface Tip {
  x: number;
  y: number;
  title: string;
  detail: string;
}

const tip = createStore<Tip | null>(null);

export function showTip(pointer: { clientX: number; clientY: number }, title: string, detail: string): void {
  tip.set({ x: pointer.clientX, y: pointer.clientY, title, detail });
}

export function hideTip(): void {
  tip.set(null);
}

/** The one tooltip that all drawings share. It opens towards the middle of the window. */
export function PointerTip(): ReactNode {
  const shown = useSyncExternalStore(tip.subscribe, tip.get, tip.get);
  if (!shown) return null;
  const across = shown.x > window.innerWidth / 2 ? "-100% - 14px" : "14px";
  const down = shown.y > window.innerHeight - 90 ? "-100% - 14px" : "14px";
  const translate = `calc(${shown.x}px + ${across}) calc(${shown.y}px + ${down})`;
  return (
    <div className="pointer-tip" role="tooltip" style={{ translate }}>
      <strong>{shown.title}</strong>
      <div>{shown.detail}</div>
    </div>
  );
}
