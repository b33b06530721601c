import { Badge } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import { useRouter } from "next/navigation";
import { useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { request } from "../api/request.ts";
import { Confirm } from "../design/confirm.tsx";
import { formatDate } from "../design/format.ts";
import { Page } from "../design/layout.tsx";
import { LinkButton } from "../design/links.tsx";
import { Missing } from "../design/missing.tsx";
import { SimulatedContext } from "../figure/figure.tsx";
import { addressOf } from "../shell/addresses.ts";
import { May } from "../shell/may.tsx";
import { DataDownloads, DOWNLOADS } from "../studies/data-downloads.tsx";
import { SELECTION, useSelectionView } from "./selection.ts";
import { SelectionReport } from "./selection-report.tsx";

const COHORT = graphql(
  `
  query Cohort($id: String!, $groupBy: String!, $columns: [String!]!) {
    cohort(name: $id) {
      id name createdAt criteria
      downloads { ...Downloads }
      studies { id name simulated }
      selection { ...SelectionReport }
    }
  }
`,
  [SELECTION, DOWNLOADS],
);

const DELETE = graphql(`mutation DeleteCohort($id: String!) { deleteCohort(cohort: $id) }`);

export function CohortPage(): ReactNode {
  const [id] = useQueryState("id");
  const [view, setView] = useSelectionView();
  if (!id) return <Missing what="cohort" />;
  return (
    <Loaded
      key={id}
      query={COHORT}
      variables={{ id, ...view }}
      height={520}
      keepPrevious
      onRetry={() => setView(null)}
    >
      {({ cohort }) => <CohortDetails cohort={cohort} />}
    </Loaded>
  );
}

function CohortDetails({ cohort }: ResultOf<typeof COHORT>): ReactNode {
  const router = useRouter();
  const { id, name, createdAt, studies } = cohort;
  const simulated = studies.some((study) => study.simulated);
  return (
    <Page
      title={name}
      parent={{ label: "Cohorts", href: "/cohorts/" }}
      badges={simulated && <Badge>Simulated</Badge>}
      lead={`From ${studies.map((study) => study.name).join(", ")} · frozen ${formatDate(createdAt)}`}
      actions={
        <>
          <May as="ANALYST">
            <Confirm
              label="Delete"
              question={`Delete the cohort “${name}”?`}
              onConfirm={() =>
                request(DELETE, { id }, { reload: false }).then(() => router.push("/cohorts/"))
              }
            >
              Its visits and its runs stay.
            </Confirm>
            <LinkButton
              variant="default"
              href={addressOf.newCohort({
                ...(cohort.criteria as object),
                studies: studies.map((study) => study.id),
              })}
            >
              Clone
            </LinkButton>
            <DataDownloads {...cohort.downloads} />
          </May>
          <LinkButton variant="default" href={addressOf.explorer({ data: `cohort:${id}` })}>
            Explore
          </LinkButton>
          <May as="ANALYST">
            <LinkButton href={addressOf.newRun({ data: `cohort:${id}` })}>Analyse</LinkButton>
          </May>
        </>
      }
    >
      <SimulatedContext value={simulated}>
        <SelectionReport selection={cohort.selection} />
      </SimulatedContext>
    </Page>
  );
}
