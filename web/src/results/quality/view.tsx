import { Stack, Title } from "@mantine/core";
import { areaY, line, ruleY } from "@observablehq/plot";
import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../../api/graphql.ts";
import { Loaded } from "../../api/loaded.tsx";
import { usePages } from "../../api/use-pages.ts";
import { DataTable } from "../../design/data-table.tsx";
import { counted, formatNumber, sentenceCase } from "../../design/format.ts";
import { Columns, Facts } from "../../design/layout.tsx";
import { TextLink } from "../../design/links.tsx";
import { Pager } from "../../design/pager.tsx";
import { Chart } from "../../figure/chart.tsx";
import { Figure } from "../../figure/figure.tsx";
import { addressOf } from "../../shell/addresses.ts";

const PAGE_SIZE = 6;

const QUALITY = graphql(`
  query Quality($id: ID!, $first: Int!, $after: String) {
    run(id: $id) {
      quality {
        duplicateCount outlierCount missingRegionsCount
        flags(first: $first, after: $after) {
          totalCount
          pageInfo { endCursor }
          nodes { flag modality detail visit { id participantId name study { id } } }
        }
        motion {
          participantCount medianMagnitude significantShare covariates
          bands { distance lower median upper }
        }
      }
    }
  }
`);

type Quality = NonNullable<ResultOf<typeof QUALITY>["run"]["quality"]>;

export function View({ run }: { run: { id: string } }): ReactNode {
  const { page, after, turnTo } = usePages("flagsAfter");
  return (
    <Loaded query={QUALITY} variables={{ id: run.id, first: PAGE_SIZE, after }} keepPrevious>
      {({ run: { quality } }) =>
        quality && (
          <Columns>
            <Stack className="card" gap="xs">
              <Title order={3}>Flagged scans</Title>
              <Facts
                facts={[
                  ["Duplicates", formatNumber(quality.duplicateCount)],
                  ["Outliers", formatNumber(quality.outlierCount)],
                  ["With missing regions", formatNumber(quality.missingRegionsCount)],
                ]}
              />
              <Flags flags={quality.flags.nodes} />
              <Pager
                page={page}
                size={PAGE_SIZE}
                total={quality.flags.totalCount}
                onChange={(to) => turnTo(to, quality.flags.pageInfo.endCursor)}
              />
            </Stack>
            {quality.motion && quality.motion.bands.length > 0 && <MotionFigure motion={quality.motion} />}
          </Columns>
        )
      }
    </Loaded>
  );
}

function Flags({ flags }: { flags: Quality["flags"]["nodes"] }): ReactNode {
  return (
    <DataTable
      label="Flagged scans"
      empty="No scan is flagged."
      rows={flags}
      columns={[
        {
          title: "Participant",
          cell: ({ visit }) => (
            <TextLink href={addressOf.explorer({ data: `study:${visit.study.id}`, visit: visit.id })}>
              {visit.participantId}
            </TextLink>
          ),
        },
        { title: "Visit", cell: ({ visit }) => visit.name },
        { title: "Flag", cell: ({ flag, modality }) => `${sentenceCase(flag)}, ${modality}` },
        { title: "Seen", cell: ({ detail }) => detail },
      ]}
    />
  );
}

function MotionFigure({ motion }: { motion: NonNullable<Quality["motion"]> }): ReactNode {
  const { bands, participantCount, significantShare, medianMagnitude, covariates } = motion;
  const adjusted = covariates.length > 0 ? `, adjusted for ${covariates.join(", ")}` : "";
  return (
    <Figure
      title="Motion and FC"
      caption={`Each pair's correlation with head motion across ${counted(participantCount, "person", "people")}${adjusted}: median and quartiles by distance. Clean data lie flat at zero. Median |r| is ${formatNumber(medianMagnitude)}, and ${formatNumber(100 * significantShare)}% of pairs are significant at FDR 0.05.`}
      data={() => bands}
    >
      <Chart
        label="Correlation of FC with motion, against the distance between regions"
        options={({ accent, muted }) => ({
          height: 280,
          marginLeft: 46,
          x: { label: "Distance (mm)" },
          y: { label: "QC-FC (r)", grid: true, nice: true },
          marks: [
            areaY(bands, { x: "distance", y1: "lower", y2: "upper", fill: accent, fillOpacity: 0.18 }),
            ruleY([0], { stroke: muted }),
            line(bands, { x: "distance", y: "median", stroke: accent, strokeWidth: 2 }),
          ],
        })}
      />
    </Figure>
  );
}
