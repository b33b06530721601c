import { parseAsString, useQueryStates } from "nuqs";
import { useEffect, useRef } from "react";
import { useSubscription } from "urql";
import { request } from "../../api/request.ts";
import { useAction } from "../../design/use-action.ts";
import { isUnderWay, type LiveJob, PROGRESS } from "../../jobs/job.tsx";
import { DELETE_RUN, type Run, START_RUN } from "../../runs/run.ts";

export interface Refit {
  start(edges: number[]): void;
  /** The run that is being fitted. */
  pending: { id: string; job: LiveJob | undefined } | null;
  error: string | null;
}

const ADDRESS = {
  id: parseAsString,
  refit: parseAsString,
  bins: parseAsString,
  after: parseAsString,
  tablePage: parseAsString,
};

/** Runs the model again with other bins, while the page stays. It turns to the new run once that is done and not `held`. */
export function useRefit(run: Run, held: boolean): Refit {
  const [{ refit: id, bins: draft }, setAddress] = useQueryStates(ADDRESS);
  const [{ data }] = useSubscription({
    query: PROGRESS,
    variables: { id: id ?? "", curves: false },
    pause: !id,
  });
  const job = data?.jobProgress.id === id ? data.jobProgress : undefined;
  const isPending = id !== null && (!job || isUnderWay(job.state));
  const latest = useRef(0);
  const action = useAction(async (bins: number[]) => {
    const turn = ++latest.current;
    setAddress({ refit: null });
    // A refit that was overtaken or refused never showed a result, so it need not be kept.
    if (id && job?.state !== "SUCCEEDED") await request(DELETE_RUN, { id }, { reload: false });
    const samples = run.cohorts.map((cohort) => ({ cohort: cohort.id }));
    const parameters = { ...(run.parameters as object), bins };
    const { startRun } = await request(
      START_RUN,
      { analysis: run.analysis, samples, parameters },
      { reload: false },
    );
    if (turn === latest.current) setAddress({ refit: startRun.id });
    else await request(DELETE_RUN, { id: startRun.id }, { reload: false });
  });
  const finished = !held && job?.state === "SUCCEEDED" ? job.id : null;
  useEffect(() => {
    if (!finished) return;
    // The entry left behind must not name the refit, or going back would come straight here again.
    setAddress({ refit: null, bins: null }).then(() =>
      setAddress({ id: finished, bins: draft, after: null, tablePage: null }, { history: "push" }),
    );
  }, [finished, draft, setAddress]);
  return {
    start: action.start,
    pending: isPending ? { id, job } : null,
    error: action.error ?? job?.error ?? null,
  };
}
