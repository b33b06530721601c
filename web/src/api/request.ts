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

/** Calls an upload or download route, and throws the server's explanation unless it succeeds. */
export async function fetchRoute(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init);
  if (!response.ok) throw new Error((await response.json()).errors[0].message);
  return response;
}
