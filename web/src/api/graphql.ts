import { initGraphQLTada } from "gql.tada";
import type { introspection } from "./schema.generated.ts";

/** Types a query from the API's schema. `pnpm --filter @commissure/web schema` refreshes those types. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { ID: string; DateTime: string; JSON: unknown; JSONObject: Record<string, unknown> };
}>();
