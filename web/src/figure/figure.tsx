import { Group, Text, Title } from "@mantine/core";
import { createContext, type ReactNode, use, useEffect, useId, useRef } from "react";
import { SourceContext } from "../api/loaded.tsx";
import { sentences } from "../design/format.ts";
import { ExportMenu } from "./export-menu.tsx";
import { type DataRow, type FigureExports, figureOf } from "./exports.ts";
import { Footnote } from "./legends.tsx";
import { printSheet } from "./panels.ts";

/** Where true, figures say in the picture itself that their data are simulated. */
export const SimulatedContext = createContext(false);

/** What the page says once for all the figures inside, and each export must therefore repeat. */
export const ProvenanceContext = createContext("");

interface FigureProps {
  title: string;
  /** How to read it, and the rule that chose what it shows. */
  caption?: string;
  /** What can be done with it on screen, which an export leaves out. */
  hint?: string;
  /** The values behind the picture, as one object per row. Called only on export. */
  data: () => readonly DataRow[];
  /** Set where single people can be made out, which keeps the figure out of bundles by default. */
  individual?: boolean;
  controls?: ReactNode;
  /** Charts, network views and legends in any layout. They are exported as they are arranged; HTML is not. */
  children: ReactNode;
}

/** The frame around every picture. Its GraphQL query is that of the nearest `Loaded` around it. */
export function Figure({
  title,
  caption,
  hint,
  data,
  individual = false,
  controls,
  children,
}: FigureProps): ReactNode {
  const panels = useRef<HTMLDivElement>(null);
  const titleId = useId();
  const source = use(SourceContext);
  const simulated = use(SimulatedContext);
  const description = sentences(use(ProvenanceContext), caption);
  const sheet = (): ReturnType<FigureExports["sheet"]> =>
    printSheet(panels.current as HTMLElement, title, description);
  const figure: FigureExports = { title, caption: description, individual, sheet, rows: data, source };
  useEffect(() => void figureOf.set(panels.current as Element, figure));
  return (
    <figure className="card figure" aria-labelledby={titleId}>
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <Group justify="space-between" flex={1} gap="xs">
          <Title order={3} id={titleId}>
            {title}
          </Title>
          {controls}
        </Group>
        <ExportMenu title={title} panels={panels} />
      </Group>
      <div ref={panels} className="figure-panels">
        {children}
        {simulated && <Footnote text="Simulated data" />}
      </div>
      {(caption || hint) && (
        <Text component="figcaption" size="xs" c="dimmed">
          {sentences(caption, hint)}
        </Text>
      )}
    </figure>
  );
}
