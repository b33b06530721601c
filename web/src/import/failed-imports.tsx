import { Button } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { formatDate } from "../design/format.ts";
import { Problem } from "../design/states.tsx";
import { inFormWords } from "./hints.ts";

export const IMPORT_JOB = graphql(`fragment ImportJob on Job { id title state error createdAt }`);

/** An import outlives its page. Its failure shows until it is dismissed, or that study is imported again. */
export function FailedImports({ newestFirst }: { newestFirst: ResultOf<typeof IMPORT_JOB>[] }): ReactNode {
  const [dismissed, setDismissed] = useLocalStorage<string[]>({
    key: "dismissed-imports",
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  return Array.from(Map.groupBy(newestFirst, ({ title }) => title).values(), ([latest]) => latest)
    .filter(({ id, state }) => state === "FAILED" && !dismissed.includes(id))
    .map(({ id, title, error, createdAt }) => (
      <Problem key={id} title={`${title} failed (${formatDate(createdAt)})`}>
        {inFormWords(error ?? "")} Nothing of it was stored.
        <Button variant="default" size="xs" ml="md" onClick={() => setDismissed([...dismissed, id])}>
          Dismiss
        </Button>
      </Problem>
    ));
}
