import { sum } from "d3";
import { type ReactNode, useMemo } from "react";
import { unpackFloat32, unpackInt32 } from "../../api/packed.ts";
import { counted, formatNumber } from "../../design/format.ts";
import { Columns, Section } from "../../design/layout.tsx";
import { Caution } from "../../design/states.tsx";
import { Figure } from "../../figure/figure.tsx";
import { ColorBar, Footnote, Swatches } from "../../figure/legends.tsx";
import { scaleOver } from "../../figure/scale.ts";
import { NetworkLegend } from "../../network/controls.tsx";
import { GlassBrain } from "../../network/glass-brain.tsx";
import { edgeRows, graphFromEdges } from "../../network/graph.ts";
import { MAX_LINES } from "../../network/marks.ts";
import { RegionMap } from "../../network/region-map.tsx";
import { CountChart } from "../shared/count-chart.tsx";
import { Heatmap } from "../shared/heatmap.tsx";
import { Nothing, Panel } from "../shared/panel.tsx";
import { signedScale } from "../shared/scales.ts";
import { formatPercent, stated } from "../shared/words.ts";
import { type Development, groupNames, type Pattern, patternName, type Tier } from "./result.ts";

const MOST_HUBS = 16;
/** The scale reaches at least this far, so that a ratio near one stays pale. */
const LEAST_TOP_RATIO = 3;

const MEANINGS: Record<Pattern["pattern"], string> = {
  CONSISTENT_DEVELOPMENT: "begins early and lasts, or is a steady trend",
  LATE_PUBERTY: "begins late and lasts",
  EARLY_CHANGE: "begins in an early group and lasts, or is a steady trend",
  LATE_CHANGE: "begins in a late group and lasts",
  TEMPORAL_CHANGE: "has passed by the last group",
  GROUP_DIFFERENCE: "one or two groups differ from the rest",
};

interface TierProps {
  result: Development;
  patterns: Pattern[];
  /** Goes into each title and picture, so that no export of a lead can pass for a finding. */
  isLead: boolean;
}

/** One tier of changes. The tiers never share a figure. */
export function Patterns({ result, tier }: { result: Development; tier: Tier }): ReactNode {
  const patterns = useMemo(() => result.patterns.filter((pattern) => pattern.tier === tier), [result, tier]);
  const isLead = tier === "EXPLORATORY";
  const rate = `a false discovery rate of ${formatPercent(result.fdr)}`;
  const props = { result, patterns, isLead };
  const figures = patterns.some(({ edgeCount }) => edgeCount > 0) && (
    <>
      <PatternBrains {...props} />
      <Columns>
        <Hubs {...props} />
        {patterns[0].enrichment.length > 1 && <Enrichment {...props} />}
      </Columns>
    </>
  );
  if (isLead) {
    return (
      <Section title="Exploratory changes">
        {figures && (
          <Caution title="Leads, not findings">
            These edges seem to appear or vanish. Their error rate is not controlled: test them in other data
            before you report them.
          </Caution>
        )}
        {figures || <Nothing>No edge seems to appear or vanish.</Nothing>}
      </Section>
    );
  }
  return (
    <Section
      title="Error-controlled changes"
      lead={`Pairs whose strength differs between the groups, at ${rate}. The control covers that a pair differs; its pattern is an estimate.`}
    >
      {figures || (
        <Nothing>
          No pair differs at {rate}. That does not show that nothing changes: the test misses many true
          changes in small groups.
        </Nothing>
      )}
    </Section>
  );
}

function TierFigure({
  isLead,
  title,
  children,
  ...rest
}: Parameters<typeof Figure>[0] & { isLead: boolean }): ReactNode {
  return (
    <Figure title={isLead ? `${title} (exploratory)` : title} {...rest}>
      {children}
      {isLead && <Footnote text="Exploratory: no error control" />}
    </Figure>
  );
}

function PatternBrains({ result, patterns, isLead }: TierProps): ReactNode {
  const { regions } = result.atlas;
  const { graphs, scale } = useMemo(() => {
    const made = patterns.map(({ source, target, difference }) =>
      graphFromEdges(regions, {
        source: unpackInt32(source),
        target: unpackInt32(target),
        weight: unpackFloat32(difference),
      }),
    );
    return { graphs: made, scale: signedScale("Change (Fisher's z)", ...made.map(({ weight }) => weight)) };
  }, [regions, patterns]);
  const names = groupNames(result);
  const others = result.ordered
    ? "the later or the passing groups"
    : "the groups that the list of changes names";
  const where = names.length === 2 ? `${names[1]} than in ${names[0]}` : others;
  const meanings = patterns.map((each) => `${patternName(each)}: ${MEANINGS[each.pattern]}.`).join(" ");
  const limit = patterns.some(({ edgeCount }) => edgeCount > MAX_LINES)
    ? ` A brain has at most the largest ${formatNumber(MAX_LINES)} changes.`
    : "";
  return (
    <TierFigure
      isLead={isLead}
      title="Patterns of change"
      caption={`${meanings} Orange pairs have a higher partial correlation in ${where}, and blue ones a lower.${limit}`}
      data={() =>
        patterns.flatMap(({ tier, pattern }, at) =>
          edgeRows(graphs[at]).map(({ weight, ...ends }) => ({ tier, pattern, ...ends, difference: weight })),
        )
      }
    >
      <Columns min={260}>
        {patterns.map((pattern, at) => (
          <Panel
            key={pattern.pattern}
            title={patternName(pattern)}
            subtitle={`${counted(pattern.edgeCount, "pair")}, ${counted(pattern.hubs.length, "hub")}`}
          >
            <GlassBrain graph={graphs[at]} scale={scale} />
          </Panel>
        ))}
      </Columns>
      <ColorBar scale={scale} />
      <NetworkLegend regions={regions} />
    </TierFigure>
  );
}

function Hubs({ result, patterns, isLead }: TierProps): ReactNode {
  const hubs = patterns.flatMap(({ pattern, hubs: own }, color) =>
    own.map(({ region, edges, expected, p, q }, rank) => ({
      color,
      rank,
      pattern,
      region: region.label,
      network: region.network,
      edges,
      expected,
      p,
      q,
    })),
  );
  if (hubs.length === 0)
    return <Nothing>No hubs: no region has more of a pattern's pairs than chance would give it.</Nothing>;
  const degrees = result.atlas.regions.map(({ label }) =>
    sum(hubs, ({ region, edges }) => (region === label ? edges : 0)),
  );
  const each = Math.floor(MOST_HUBS / patterns.filter((pattern) => pattern.hubs.length > 0).length);
  const drawn = hubs.filter(({ rank }) => rank < each);
  const limit =
    drawn.length < hubs.length ? ` Drawn: each pattern's surest ${each}, of ${hubs.length} hubs in all.` : "";
  return (
    <TierFigure
      isLead={isLead}
      title="Hubs"
      caption={`Regions that a pattern touches more often than chance, by hypergeometric test at a false discovery rate of ${formatPercent(result.fdr)}. The tick marks what chance would give.${limit}`}
      data={() => hubs.map(({ color: _color, rank: _rank, ...hub }) => hub)}
    >
      <RegionMap
        regions={result.atlas.regions}
        values={degrees}
        scale={{ ...scaleOver("Changing pairs at a hub", degrees), second: true }}
      />
      <CountChart
        label="Each hub's changing pairs, beside the number expected by chance"
        axisLabel="Changing pairs"
        bars={drawn.map(({ region, edges, expected, q, color }) => ({
          label: region,
          count: edges,
          expected,
          note: stated("q", q),
          category: color,
        }))}
      />
      <Swatches labels={patterns.map(patternName)} />
    </TierFigure>
  );
}

function Enrichment({ result, patterns: all, isLead }: TierProps): ReactNode {
  const patterns = all.filter(({ edgeCount }) => edgeCount > 0);
  const cells = patterns.flatMap(({ enrichment }, column) =>
    enrichment.map(({ edges, expected, q, significant }, row) => ({
      row,
      column,
      value: edges / expected,
      marked: significant,
      detail: `${counted(edges, "pair")}, ${formatNumber(expected)} expected, ${stated("q", q)}`,
    })),
  );
  return (
    <TierFigure
      isLead={isLead}
      title="Enriched networks"
      caption={`A pattern's pairs that touch each functional network. A dot marks enrichment at a false discovery rate of ${formatPercent(result.fdr)}; without one, a high ratio may rest on a pair or two.`}
      data={() =>
        patterns.flatMap(({ pattern, enrichment }) => enrichment.map((row) => ({ pattern, ...row })))
      }
    >
      <Heatmap
        label="Enrichment of each functional network in each pattern"
        rows={patterns[0].enrichment.map(({ network }) => network)}
        columns={patterns.map(patternName)}
        cells={cells}
        scale={{
          ...scaleOver(
            "Pairs found / expected by chance",
            cells.map(({ value }) => value),
            [LEAST_TOP_RATIO],
          ),
          second: true,
        }}
      />
    </TierFigure>
  );
}
