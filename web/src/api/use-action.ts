import { useState } from "react";
import type { AnyVariables, TypedDocumentNode } from "urql";
import { client, explain } from "./client.ts";
import { reloadAll } from "./loaded.tsx";

/** Sends a query or a mutation, and throws an error fit to show. A mutation reloads the page's queries. */
export async function request<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { reload = true } = {},
): Promise<Data> {
  const isMutation = document.definitions.some(
    (part) => "operation" in part && part.operation === "mutation",
  );
  const { data, error } = await (isMutation
    ? client.mutation(document, variables)
    : client.query(document, variables));
  if (error) throw new Error(explain(error));
  if (isMutation && reload) reloadAll();
  return data as Data;
}

export interface Action<Inputs extends unknown[]> {
  start(...inputs: Inputs): Promise<void>;
  busy: boolean;
  error: string | null;
}

/** What a button needs to do something slow that may fail. */
export function useAction<Inputs extends unknown[]>(
  work: (...inputs: Inputs) => Promise<unknown>,
): Action<Inputs> {
  const [state, setState] = useState<{ busy: boolean; error: string | null }>({ busy: false, error: null });
  async function start(...inputs: Inputs): Promise<void> {
    setState({ busy: true, error: null });
    try {
      await work(...inputs);
      setState({ busy: false, error: null });
    } catch (error) {
      setState({ busy: false, error: (error as Error).message });
    }
  }
  return { ...state, start };
}
