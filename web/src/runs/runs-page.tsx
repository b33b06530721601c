import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { usePages } from "../api/use-pages.ts";
import { Page } from "../design/layout.tsx";
import { LinkButton } from "../design/links.tsx";
import { Pager } from "../design/pager.tsx";
import { Empty } from "../design/states.tsx";
import { addressOf } from "../shell/addresses.ts";
import { May } from "../shell/may.tsx";
import { LISTED_RUN, RunList } from "./run-list.tsx";

const PAGE_SIZE = 40;

const RUNS = graphql(
  `
  query Runs($first: Int!, $after: String) {
    runs(first: $first, after: $after) {
      totalCount
      pageInfo { endCursor }
      nodes { ...ListedRun }
    }
  }
`,
  [LISTED_RUN],
);

export function RunsPage(): ReactNode {
  const { page, after, turnTo } = usePages();
  return (
    <Page
      title="Runs"
      lead="Each analysis, with what it found."
      actions={
        <>
          <LinkButton variant="default" href="/runs/across/">
            Across studies
          </LinkButton>
          <May as="ANALYST">
            <LinkButton href={addressOf.newRun()}>New run</LinkButton>
          </May>
        </>
      }
    >
      <Loaded query={RUNS} variables={{ first: PAGE_SIZE, after }}>
        {({ runs }) =>
          runs.totalCount === 0 ? (
            <Empty title="No runs yet">
              A run analyses a study or a cohort: how its networks change with age, what they predict, or how
              two groups differ.
            </Empty>
          ) : (
            <div>
              <RunList runs={runs.nodes} />
              <Pager
                page={page}
                size={PAGE_SIZE}
                total={runs.totalCount}
                onChange={(to) => turnTo(to, runs.pageInfo.endCursor)}
              />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
