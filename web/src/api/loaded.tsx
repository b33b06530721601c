import { Skeleton } from "@mantine/core";
import type { DocumentNode } from "graphql";
import { createContext, type ReactNode, useEffect, useMemo } from "react";
import { type AnyVariables, stringifyVariables, type TypedDocumentNode, useQuery } from "urql";
import { Problem } from "../design/states.tsx";
import { createStore } from "../design/store.ts";
import { explain } from "./client.ts";

export interface Source {
  query: DocumentNode;
  variables: AnyVariables;
}

/** The query behind whatever is being rendered, which a figure offers beside its downloads. */
export const SourceContext = createContext<Source | null>(null);

const changes = createStore(0);

/** Runs every query on the page again, after something has changed the data. */
export function reloadAll(): void {
  changes.set(changes.get() + 1);
}

interface LoadedProps<Data, Variables> {
  query: TypedDocumentNode<Data, Variables>;
  variables?: NoInfer<Variables>;
  /** The height to hold while loading. */
  height?: number;
  /** Keeps the last answer on show, faded, while new variables load. Only for children that use nothing else. */
  keepPrevious?: boolean;
  /** Undoes a choice that the server may refuse, where its control is among the children that an error hides. */
  onRetry?: () => void;
  children: (data: Data) => ReactNode;
}

/** Runs a query, and shows its loading and error states until `children` can be given the answer. */
export function Loaded<Data, Variables extends AnyVariables>(props: LoadedProps<Data, Variables>): ReactNode {
  const { query, variables = {} as Variables, height = 240, keepPrevious, onRetry, children } = props;
  const [{ data, error, operation }, reload] = useQuery<Data, AnyVariables>({ query, variables });
  const answered = operation?.variables;
  const source = useMemo(() => ({ query, variables: answered }), [query, answered]);
  useEffect(() => changes.subscribe(() => reload({ requestPolicy: "network-only" })), [reload]);
  const isCurrent = stringifyVariables(answered) === stringifyVariables(variables);
  if (error && isCurrent)
    return (
      <Problem
        onRetry={() => {
          onRetry?.();
          reload();
        }}
      >
        {explain(error)}
      </Problem>
    );
  if (!data || (!isCurrent && !keepPrevious)) return <Skeleton height={height} radius="md" aria-busy />;
  const content = <SourceContext value={source}>{children(data)}</SourceContext>;
  return keepPrevious ? (
    <div className="fading" aria-busy={!isCurrent}>
      {content}
    </div>
  ) : (
    content
  );
}
