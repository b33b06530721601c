import { GraphQLError, type GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import { toApiError } from "../errors.ts";

/** Passes on GraphQL's own complaints and our messages for users. Anything else is logged and masked. */
export function formatError(
  formatted: GraphQLFormattedError,
  error: unknown,
  log: Logger,
): GraphQLFormattedError {
  const arose = error instanceof GraphQLError ? (error.originalError ?? error) : error;
  if (arose instanceof GraphQLError && !formatted.path) return formatted;
  const { code, message } = toApiError(arose);
  if (code === "INTERNAL_SERVER_ERROR")
    log.error({ error: arose, path: formatted.path }, "A field failed unexpectedly");
  return { message, locations: formatted.locations, path: formatted.path, extensions: { code } };
}
