import type { ReactNode } from "react";
import { Section } from "../../design/layout.tsx";
import { RegionSearch } from "../../network/controls.tsx";
import type { Region } from "../../network/graph.ts";
import type { Run } from "../../runs/run.ts";
import { useChoice } from "../shared/choice.tsx";
import { EffectFigures } from "../shared/effect-figures.tsx";
import { Blocks } from "./blocks.tsx";
import { Components } from "./components.tsx";
import { type EdgeEffect, effectLabel } from "./effect.ts";

interface EdgeEffectsProps {
  run: Run;
  noun: "Effect" | "Difference";
  regions: Region[];
  effects: EdgeEffect[];
}

/** A test on every edge, which an edge model and a comparison share. */
export function EdgeEffects({ run, noun, regions, effects }: EdgeEffectsProps): ReactNode {
  const [effect, control] = useChoice({
    key: "effect",
    label: noun,
    items: effects,
    name: ({ name }) => name,
    width: 300,
  });
  const { alpha } = run.parameters as { alpha: number };
  return (
    <Section
      title={`${noun}: ${effect.name}`}
      actions={
        <>
          {control}
          <RegionSearch regions={regions} />
        </>
      }
    >
      <EffectFigures
        noun={noun}
        regions={regions}
        map={effect.map}
        label={effectLabel(effect)}
        rule={run.networks.at(0)?.rule ?? ""}
      />
      <Blocks effect={effect} regions={regions} alpha={alpha} />
      <Components effect={effect} regions={regions} alpha={alpha} />
    </Section>
  );
}
