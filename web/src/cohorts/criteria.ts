import type { graphql } from "../api/graphql.ts";

export type Criteria = ReturnType<typeof graphql.scalar<"CohortCriteria">>;
export type Condition = ReturnType<typeof graphql.scalar<"Condition">>;

/** The API's own default, repeated so that the form can show it. */
export const USUAL_MOTION_LIMIT = 0.2;

/** A condition that was added but not yet filled in tests nothing. */
export function withoutBlankConditions(criteria: Criteria): Criteria {
  const isFilled = ({ column: _, ...tests }: Condition): boolean =>
    Object.values(tests).some((test) => (Array.isArray(test) ? test.length > 0 : test != null));
  return { ...criteria, conditions: criteria.conditions?.filter(isFilled) };
}
