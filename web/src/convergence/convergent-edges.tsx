import { Stack } from "@mantine/core";
import { mean } from "d3";
import type { ResultOf, VariablesOf } from "gql.tada";
import { type ReactNode, useMemo } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { DataTable } from "../design/data-table.tsx";
import { counted, formatNumber, sentences } from "../design/format.ts";
import { LinkButton, TextLink } from "../design/links.tsx";
import { Empty } from "../design/states.tsx";
import { Figure, SimulatedContext } from "../figure/figure.tsx";
import { ColorBar } from "../figure/legends.tsx";
import { NetworkLegend } from "../network/controls.tsx";
import { GlassBrain } from "../network/glass-brain.tsx";
import { graphFromEdges, type Region } from "../network/graph.ts";
import { signedScale } from "../results/shared/scales.ts";
import { formatPercent, pairName, stated } from "../results/shared/words.ts";
import { addressOf } from "../shell/addresses.ts";
import { May } from "../shell/may.tsx";

const EDGES = graphql(`
  query ConvergentEdges($atlas: String!, $term: String!, $modality: Layer!, $direction: Direction!, $studies: Int!, $structuralSupport: Float!) {
    convergentEdges(atlas: $atlas, term: $term, modality: $modality, direction: $direction, studies: $studies, structuralSupport: $structuralSupport, first: 1000) {
      totalCount
      nodes { source { index label } target { index label } structuralSupport findings { study runId estimate se q } }
    }
  }
`);

type Found = ResultOf<typeof EDGES>["convergentEdges"];

interface ConvergentEdgesProps {
  regions: Region[];
  variables: VariablesOf<typeof EDGES>;
  /** The names of the simulated studies. */
  simulated: string[];
}

export function ConvergentEdges(props: ConvergentEdgesProps): ReactNode {
  return (
    <Loaded query={EDGES} variables={props.variables} height={480}>
      {({ convergentEdges }) =>
        convergentEdges.totalCount > 0 ? (
          <Answer {...props} found={convergentEdges} />
        ) : (
          <Empty
            title="No edge meets all of this"
            actions={
              <May as="ANALYST">
                <LinkButton href={addressOf.newRun({ analysis: "edge-model" })}>Run an edge model</LinkButton>
              </May>
            }
          >
            Each study needs a finished run that tested this effect on its edges. Asking for a tract also
            needs a study with SC on this atlas; 0% asks for none.
          </Empty>
        )
      }
    </Loaded>
  );
}

function Answer({
  regions,
  variables,
  simulated,
  found: { nodes, totalCount },
}: ConvergentEdgesProps & { found: Found }): ReactNode {
  const { term, modality, direction, studies: fewest, structuralSupport } = variables;
  const label = `Mean effect of ${term}${term === "age" && modality === "FC" ? " (Fisher z per year)" : ""}`;
  const { graph, scale } = useMemo(() => {
    const weight = nodes.map(({ findings }) => mean(findings, ({ estimate }) => estimate) as number);
    const [source, target] = (["source", "target"] as const).map((end) =>
      nodes.map((edge) => edge[end].index),
    );
    return { graph: graphFromEdges(regions, { source, target, weight }), scale: signedScale(label, weight) };
  }, [regions, nodes, label]);
  const studies = [...new Set(nodes.flatMap(({ findings }) => findings.map(({ study }) => study)))].sort();
  const caption = sentences(
    `${counted(totalCount, `${modality} edge`)} with a ${direction === "RISING" ? "positive" : "negative"} effect of ${term} that is a finding in at least ${counted(fewest, "study", "studies")}${structuralSupport > 0 ? `, and a tract in at least ${formatPercent(structuralSupport)} of visits` : ""}.`,
    totalCount > nodes.length && `Shown: the first ${formatNumber(nodes.length)}.`,
    "The colour is the plain mean of the significant estimates, which overstates the effect: replicate a run for a pooled one.",
  );
  return (
    <SimulatedContext value={studies.some((study) => simulated.includes(study))}>
      <Stack gap="md">
        <Figure
          title="Convergent edges"
          caption={caption}
          data={() =>
            nodes.flatMap(({ source, target, findings, ...edge }) =>
              findings.map((finding) => ({
                source: source.label,
                target: target.label,
                ...edge,
                ...finding,
              })),
            )
          }
        >
          <GlassBrain graph={graph} scale={scale} />
          <ColorBar scale={scale} />
          <NetworkLegend regions={regions} />
        </Figure>
        <div className="card">
          <DataTable
            label="Convergent edges"
            maxHeight={520}
            rows={nodes}
            columns={[
              { title: "Pair", cell: ({ source, target }) => pairName(source.label, target.label) },
              ...studies.map((study) => ({
                title: study,
                numeric: true,
                cell: ({ findings }: Found["nodes"][number]) => {
                  const finding = findings.find((each) => each.study === study);
                  return (
                    finding && (
                      <TextLink
                        href={addressOf.run(finding.runId)}
                      >{`${formatNumber(finding.estimate)} (${stated("q", finding.q)})`}</TextLink>
                    )
                  );
                },
              })),
              {
                title: "Visits with a tract",
                numeric: true,
                cell: (edge) =>
                  edge.structuralSupport === null ? null : formatPercent(edge.structuralSupport),
              },
            ]}
          />
        </div>
      </Stack>
    </SimulatedContext>
  );
}
