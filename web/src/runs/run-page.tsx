import { Badge, List, Text } from "@mantine/core";
import { useRouter } from "next/navigation";
import { useQueryState } from "nuqs";
import { Fragment, type ReactNode } from "react";
import { Loaded } from "../api/loaded.tsx";
import { request } from "../api/request.ts";
import { Confirm } from "../design/confirm.tsx";
import { counted, formatDate } from "../design/format.ts";
import { Page } from "../design/layout.tsx";
import { LinkButton, TextLink } from "../design/links.tsx";
import { Missing } from "../design/missing.tsx";
import { Caution, Empty, Problem } from "../design/states.tsx";
import { ProvenanceContext, SimulatedContext } from "../figure/figure.tsx";
import { isUnderWay, StateBadge } from "../jobs/job.tsx";
import { addressOf } from "../shell/addresses.ts";
import { May } from "../shell/may.tsx";
import { BundleButton } from "./bundle-button.tsx";
import { ResultTables } from "./result-tables.tsx";
import { ResultView } from "./result-view.tsx";
import { DELETE_RUN, isSimulated, RUN, type Run } from "./run.ts";
import { RunProgress } from "./run-progress.tsx";
import { RunRecord } from "./run-record.tsx";

export function RunPage(): ReactNode {
  const [id] = useQueryState("id");
  if (!id) return <Missing what="run" />;
  return (
    <Loaded query={RUN} variables={{ id }} height={480} keepPrevious>
      {({ run }) => <RunDetails run={run} />}
    </Loaded>
  );
}

function RunDetails({ run }: { run: Run }): ReactNode {
  const router = useRouter();
  const samples = run.cohorts.map((cohort) => (
    <Fragment key={cohort.id}>
      <TextLink href={cohort.saved ? addressOf.cohort(cohort.id) : addressOf.study(cohort.studies[0].id)}>
        {cohort.name}
      </TextLink>
      {" · "}
    </Fragment>
  ));
  return (
    <Page
      title={run.title}
      parent={{ label: "Runs", href: "/runs/" }}
      lead={
        <>
          {samples}
          {formatDate(run.createdAt)}
        </>
      }
      badges={
        <>
          <StateBadge state={run.state} stale={run.stale} />
          {isSimulated(run) && <Badge>Simulated</Badge>}
        </>
      }
      actions={
        <>
          <May as="ANALYST">
            {!isUnderWay(run.state) && (
              <Confirm
                label="Delete"
                question="Delete this run?"
                onConfirm={() =>
                  request(DELETE_RUN, { id: run.id }, { reload: false }).then(() => router.push("/runs/"))
                }
              >
                Its tables and networks go with it. The study stays.
              </Confirm>
            )}
            <LinkButton variant="default" href={addressOf.newRun({ clone: run.id })}>
              Clone
            </LinkButton>
          </May>
          {run.report && <BundleButton run={run} />}
        </>
      }
    >
      <SimulatedContext value={isSimulated(run)}>
        <ProvenanceContext value={run.stale ? `Stale: ${run.stale}` : ""}>
          <Outcome run={run} />
        </ProvenanceContext>
      </SimulatedContext>
      <RunRecord run={run} />
    </Page>
  );
}

function Outcome({ run }: { run: Run }): ReactNode {
  if (isUnderWay(run.state)) return <RunProgress id={run.id} />;
  if (run.state === "FAILED") return <Problem title="This run failed">{run.error}</Problem>;
  if (!run.report) {
    return <Empty title="This run was cancelled">It left no results. Clone it to start again.</Empty>;
  }
  const { headline, notes, visitsUsed, participantsUsed, visitsExcluded } = run.report;
  return (
    <>
      {run.stale && (
        <Caution title="These results no longer match the data">
          {run.stale} Clone starts it with the same settings.
        </Caution>
      )}
      <div>
        <p className="headline">{headline}</p>
        <Text size="sm" c="dimmed" mt={6} pl={19}>
          From {counted(visitsUsed, "visit")} of {counted(participantsUsed, "person", "people")}.
          {visitsExcluded > 0 &&
            ` ${counted(visitsExcluded, "visit")} left out: the table “excluded” says why.`}
        </Text>
      </div>
      {notes.length > 0 && (
        <Caution title="Before you publish">
          <List size="sm" spacing={2}>
            {notes.map((note) => (
              <List.Item key={note}>{note}</List.Item>
            ))}
          </List>
        </Caution>
      )}
      <ResultView run={run} />
      <ResultTables run={run} />
    </>
  );
}
