import type { ReactNode } from "react";
import { useWidth } from "./use-width.ts";

/** Takes the width that the layout offers, and centres what `children` draws for it. */
export function Fit({ children }: { children: (width: number) => ReactNode }): ReactNode {
  const [ref, width] = useWidth();
  return (
    <div ref={ref} className="fit">
      {width > 0 && children(width)}
    </div>
  );
}
