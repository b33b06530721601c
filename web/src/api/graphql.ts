import { initGraphQLTada } from "gql.tada";
import type { introspection } from "./schema.generated.d.ts";

/** Types a query from the API's schema. `pnpm --filter @commissure/web schema` refreshes those types. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { ID: string; JSON: unknown; PackedFloats: string; PackedInts: string };
}>();
