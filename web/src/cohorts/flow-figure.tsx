import type { ReactNode } from "react";
import { counted } from "../design/format.ts";
import type { Palette } from "../design/palette.ts";
import { Drawing } from "../figure/drawing.tsx";
import { Figure } from "../figure/figure.tsx";
import { Fit } from "../figure/fit.tsx";
import { fitText, rectangle, type Shape } from "../figure/shapes.ts";
import { describeLevels, describeMean, type Selection } from "./selection.ts";

const BOX = { width: 190, height: 28 };
const STEP_HEIGHT = 74;

const headcount = (visits: number, people: number): string =>
  `${counted(visits, "visit")}, ${counted(people, "person", "people")}`;

function flowShapes({ candidates, flow }: Selection, width: number, palette: Palette): Shape[] {
  const middle = BOX.width / 2 + 1;
  const box = (row: number, text: string): Shape[] => {
    const top = 1 + row * STEP_HEIGHT;
    const isLast = row === flow.length;
    const stroke = isLast ? palette.accent : palette.muted;
    return [
      { kind: "path", d: rectangle(1, top, BOX.width, BOX.height), stroke, strokeWidth: isLast ? 1.75 : 1 },
      {
        kind: "text",
        x: middle,
        y: top + BOX.height / 2,
        text,
        fill: palette.ink,
        anchor: "middle",
        bold: isLast,
      },
    ];
  };
  const steps = flow.flatMap(({ label, lost, remainingVisits, remainingParticipants }, row): Shape[] => {
    const [from, to] = [1 + row * STEP_HEIGHT + BOX.height, 1 + (row + 1) * STEP_HEIGHT];
    const [x, y] = [BOX.width + 30, (from + to) / 2];
    const loss =
      lost.visitCount === 0
        ? "None left out"
        : `Left out: ${headcount(lost.visitCount, lost.participantCount)}`;
    return [
      {
        kind: "path",
        d: `M${middle},${from}V${to}m-4,-6l4,6l4,-6M${middle},${y}H${x - 8}`,
        stroke: palette.muted,
      },
      { kind: "text", x, y: y - 7, text: fitText(`Required: ${label}`, width - x), fill: palette.ink },
      { kind: "text", x, y: y + 8, text: loss, fill: palette.muted },
      ...box(row + 1, headcount(remainingVisits, remainingParticipants)),
    ];
  });
  return [...box(0, headcount(candidates.visitCount, candidates.participantCount)), ...steps];
}

export function FlowFigure({ selection }: { selection: Selection }): ReactNode {
  const rows = selection.flow.map(({ label, lost, remainingVisits, remainingParticipants }) => ({
    criterion: label,
    visits_lost: lost.visitCount,
    people_affected: lost.participantCount,
    age_of_lost: describeMean(lost.age),
    sex_of_lost: describeLevels(lost.sexes),
    site_of_lost: describeLevels(lost.sites),
    visits_left: remainingVisits,
    people_left: remainingParticipants,
  }));
  return (
    <Figure
      title="Exclusion flow"
      caption="A visit is left out at the first criterion that it fails. A person who loses one visit may keep another."
      data={() => rows}
    >
      <Fit>
        {(available) => {
          const width = Math.min(available, 620);
          return (
            <Drawing
              label={
                rows.map((row) => `${row.criterion}: ${row.visits_left} visits left.`).join(" ") ||
                "Nobody is left out."
              }
              width={width}
              height={selection.flow.length * STEP_HEIGHT + BOX.height + 2}
              layers={[{ name: "flow", shapes: (palette) => flowShapes(selection, width, palette) }]}
            />
          );
        }}
      </Fit>
    </Figure>
  );
}
