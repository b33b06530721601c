import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { DataTable } from "../design/data-table.tsx";
import { formatDate } from "../design/format.ts";
import { Page } from "../design/layout.tsx";
import { LinkButton, TextLink } from "../design/links.tsx";
import { Empty } from "../design/states.tsx";
import { addressOf } from "../shell/addresses.ts";
import { May } from "../shell/may.tsx";

const COHORTS = graphql(`query Cohorts { cohorts { id name visitCount createdAt studies { name } } }`);

export function CohortsPage(): ReactNode {
  return (
    <Page
      title="Cohorts"
      lead="Named, frozen selections of visits, from one study or several."
      actions={
        <May as="ANALYST">
          <LinkButton href={addressOf.newCohort()}>New cohort</LinkButton>
        </May>
      }
    >
      <Loaded query={COHORTS}>
        {({ cohorts }) =>
          cohorts.length === 0 ? (
            <Empty title="No cohorts yet">
              Choose visits by age, motion or any other column, and see who is left out before you analyse
              them.
            </Empty>
          ) : (
            <div className="card">
              <DataTable
                label="Cohorts"
                rows={cohorts}
                columns={[
                  {
                    title: "Name",
                    cell: ({ id, name }) => <TextLink href={addressOf.cohort(id)}>{name}</TextLink>,
                  },
                  { title: "From", cell: ({ studies }) => studies.map(({ name }) => name).join(", ") },
                  { title: "Visits", cell: ({ visitCount }) => visitCount },
                  { title: "Frozen", cell: ({ createdAt }) => formatDate(createdAt), numeric: true },
                ]}
              />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
