import type { ComponentType, ReactNode } from "react";
import { LearnedNetworks } from "./learned-networks.tsx";
import type { Run } from "./run.ts";

const VIEWS = import.meta.glob<{ View: ComponentType<{ run: Run }> }>("../results/*/view.tsx", {
  eager: true,
});

/**
 * A finished run's figures: the `View` of `results/ANALYSIS/view.tsx`, or its networks where there is none.
 * A bundle holds the figures that are on the page, so a view must not hide any in tabs.
 */
export function ResultView({ run }: { run: Run }): ReactNode {
  const View = VIEWS[`../results/${run.analysis}/view.tsx`]?.View ?? LearnedNetworks;
  return <View run={run} />;
}
