import type { Server } from "node:http";
import { ApolloServer, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { ApolloServerPluginDrainHttpServer } from "@apollo/server/plugin/drainHttpServer";
import type { GraphQLSchema } from "graphql";
import type { Logger } from "pino";
import type { Context } from "../context.ts";
import { formatError } from "./format-error.ts";
import { depthRule, PARSE_OPTIONS, refuseCostly } from "./query-limits.ts";

const DRAIN_MILLISECONDS = 5000;

const costLimit: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    didResolveOperation: async ({ schema, document, request: { operationName, variables } }) =>
      refuseCostly({ schema, query: document, operationName, variables }),
  }),
};

/** Its `stop` closes `httpServer`, once the requests under way have their answers or have had their time. */
export async function startApollo(
  schema: GraphQLSchema,
  httpServer: Server,
  log: Logger,
): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    // Apollo's own messages are plain text, and may quote a request.
    logger: {
      debug: () => {},
      info: () => {},
      warn: (error) => log.warn({ error }, "Apollo warned"),
      error: (error) => log.error({ error }, "Apollo failed unexpectedly"),
    },
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    parseOptions: PARSE_OPTIONS,
    validationRules: [depthRule],
    formatError: (formatted, error) => formatError(formatted, error, log),
    plugins: [
      costLimit,
      ApolloServerPluginDrainHttpServer({ httpServer, stopGracePeriodMillis: DRAIN_MILLISECONDS }),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
