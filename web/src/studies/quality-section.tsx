import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { request } from "../api/request.ts";
import { Section } from "../design/layout.tsx";
import { Problem } from "../design/states.tsx";
import { useAction } from "../design/use-action.ts";
import { isUnderWay, JobProgress, type JobState, useLiveJob } from "../jobs/job.tsx";
import { View as QualityResult } from "../results/quality/view.tsx";
import { START_RUN } from "../runs/run.ts";
import { May } from "../shell/may.tsx";

interface QualitySectionProps {
  study: string;
  run: { id: string; state: JobState; report: { headline: string } | null } | null;
}

export function QualitySection({ study, run }: QualitySectionProps): ReactNode {
  const [started, setStarted] = useState<string>();
  const check = useAction(async () => {
    setStarted((await request(START_RUN, { analysis: "quality", samples: [{ study }] })).startRun.id);
  });
  if (run?.report) {
    return (
      <Section title="Quality" lead={run.report.headline}>
        <QualityResult run={run} />
      </Section>
    );
  }
  const following = started ?? (run && isUnderWay(run.state) ? run.id : undefined);
  const button = (
    <May as="ANALYST">
      <Button variant="default" loading={check.busy} onClick={() => check.start()}>
        Check quality
      </Button>
    </May>
  );
  return (
    <Section
      title="Quality"
      lead="The check looks for duplicate and outlying scans, missing regions and traces of head motion."
    >
      <div>{following ? <Checking id={following} retry={button} /> : button}</div>
      <Problem>{check.error}</Problem>
    </Section>
  );
}

function Checking({ id, retry }: { id: string; retry: ReactNode }): ReactNode {
  const job = useLiveJob(id);
  if (job?.state === "FAILED") return <Problem title="The check failed">{job.error}</Problem>;
  if (job?.state === "CANCELLED") return retry;
  return (
    <div className="card">
      <JobProgress id={id} job={job} />
    </div>
  );
}
