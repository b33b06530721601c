import { maxDepthRule } from "@escape.tech/graphql-armor-max-depth";
import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  getNullableType,
  isListType,
  type ValidationRule,
} from "graphql";
import { type ComplexityEstimator, getComplexity } from "graphql-query-complexity";
import { LIMITS } from "../limits.ts";

/** The `complexity` of a field that makes its own query or returns a whole matrix. Other fields cost 1. */
export const COSTLY = 200;

/** What a list without pages is taken to hold. */
const USUAL_LIST_LENGTH = 4;

export const PARSE_OPTIONS = { maxTokens: LIMITS.queryTokens };

export const depthRule = maxDepthRule({
  n: LIMITS.queryDepth,
  flattenFragments: true,
  // The library throws by default, which would turn a refusal into a server error.
  propagateOnRejection: false,
  onReject: [(context, error) => context?.reportError(error)],
}) as unknown as ValidationRule;

const estimate: ComplexityEstimator = ({ type, field, args, childComplexity }) => {
  const own = (field.extensions.complexity as number | undefined) ?? 1;
  if (typeof args.first === "number") return own + Math.max(1, args.first) * Math.max(1, childComplexity);
  const isUnpagedList = isListType(getNullableType(field.type)) && !type.name.endsWith("Connection");
  return own + (isUnpagedList ? USUAL_LIST_LENGTH : 1) * childComplexity;
};

export interface Operation {
  schema: GraphQLSchema;
  query: DocumentNode;
  operationName?: string;
  variables?: Record<string, unknown>;
}

export function refuseCostly(operation: Operation): void {
  const extensions = { code: "BAD_USER_INPUT", http: { status: 400 } };
  let cost: number;
  try {
    cost = getComplexity({ ...operation, estimators: [estimate] });
  } catch (error) {
    // Variables are first checked here, so this is the client's mistake.
    throw new GraphQLError((error as Error).message, { extensions });
  }
  if (cost > LIMITS.queryCost) {
    throw new GraphQLError(
      `This query costs ${cost}, and the limit is ${LIMITS.queryCost}. Ask for smaller pages or fewer fields.`,
      { extensions },
    );
  }
}
