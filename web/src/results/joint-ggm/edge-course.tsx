import { dot, line, ruleX, ruleY } from "@observablehq/plot";
import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { unpackInt32 } from "../../api/packed.ts";
import { formatNumber } from "../../design/format.ts";
import { Columns, Section } from "../../design/layout.tsx";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import type { Region } from "../../network/graph.ts";
import { namedColumns } from "../shared/axes.ts";
import { type Edge, EdgePicker, edgeAt, useChosenEdge } from "../shared/edge-choice.tsx";
import { Panel } from "../shared/panel.tsx";
import { columnLabel, pairName, stated } from "../shared/words.ts";
import { ChangeList } from "./change-list.tsx";
import { type Development, groupNames, patternName } from "./result.ts";

const COURSE = graphql(`
  query EdgeCourse($id: ID!, $source: String!, $target: String!) {
    run(id: $id) {
      jointGgm {
        course(source: $source, target: $target) {
          source { label }
          target { label }
          points { label partialCorrelation lower upper significant score psi stability }
          changes { tier pattern q probability }
        }
      }
    }
  }
`);

export function EdgeCourse({ result }: { result: Development }): ReactNode {
  const analysed = result.atlas.regions.filter(
    ({ label }) => !result.droppedRegions.some((dropped) => dropped.label === label),
  );
  const edge = useChosenEdge(analysed) ?? firstEdge(result, analysed);
  return (
    <Section title="One pair's course">
      <Columns>
        {result.patterns.some(({ edgeCount }) => edgeCount > 0) && <ChangeList result={result} edge={edge} />}
        <Loaded
          query={COURSE}
          variables={{ id: result.runId, ...edge }}
          height={420}
          keepPrevious
          key={result.runId}
        >
          {({ run }) =>
            run.jointGgm && (
              <Course
                result={result}
                course={run.jointGgm.course}
                picker={<EdgePicker regions={analysed} edge={edge} />}
              />
            )
          }
        </Loaded>
      </Columns>
    </Section>
  );
}

function firstEdge({ patterns, commonNetwork, atlas }: Development, analysed: Region[]): Edge {
  const list = [...patterns, commonNetwork].find(({ edgeCount }) => edgeCount > 0);
  return list
    ? edgeAt(atlas.regions, unpackInt32(list.source)[0], unpackInt32(list.target)[0])
    : edgeAt(analysed, 0, 1);
}

type CourseData = NonNullable<ResultOf<typeof COURSE>["run"]["jointGgm"]>["course"];

function verdictOf({ changes }: CourseData): string {
  const change = changes.find(({ tier }) => tier === "ERROR_CONTROLLED") ?? changes.at(0);
  if (!change) return "No change was found";
  if (change.tier === "ERROR_CONTROLLED") return `${patternName(change)}, ${stated("q", change.q)}`;
  return `${patternName(change)}: exploratory${change.probability === null ? "" : `, probability ${formatNumber(change.probability)}`}`;
}

function Course({
  result,
  course,
  picker,
}: {
  result: Development;
  course: CourseData;
  picker: ReactNode;
}): ReactNode {
  const name = pairName(course.source.label, course.target.label);
  const points = course.points.map((point, x) => ({ ...point, x }));
  const place = { x: "x", y: "partialCorrelation" };
  return (
    <Figure
      title="Course"
      caption="Each group's own estimate, with its 95% interval where the method has one. A filled dot is a declared edge. Where a pair is picked for its change, that choice overstates the change."
      data={() =>
        course.points.map((point) => ({ source: course.source.label, target: course.target.label, ...point }))
      }
      controls={picker}
    >
      <Panel title={name} subtitle={verdictOf(course)}>
        <Chart
          label={`Partial correlation of ${name} in each group`}
          options={({ accent, muted, paper }, width) => {
            const { axis, ...bottom } = namedColumns(
              groupNames(result),
              width - 70,
              columnLabel(result.groupBy),
            );
            return {
              ...bottom,
              marginLeft: 48,
              y: { label: "Partial correlation", grid: true, ticks: 5, inset: 6 },
              color: { type: "identity" },
              marks: [
                axis,
                ruleY([0], { stroke: muted }),
                result.ordered ? line(points, { ...place, stroke: accent, strokeOpacity: 0.5 }) : null,
                ruleX(points, { x: "x", y1: "lower", y2: "upper", stroke: accent, strokeWidth: 1.5 }),
                dot(points, {
                  ...place,
                  r: 4.5,
                  stroke: accent,
                  fill: ({ significant }) => (significant ? accent : paper),
                }),
              ],
            };
          }}
        />
      </Panel>
    </Figure>
  );
}
