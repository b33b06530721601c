import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import {
  type ExecutionArgs,
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  getOperationAST,
  parse,
  specifiedRules,
  validate,
} from "graphql";
import { handleProtocols, makeServer, type SubscribePayload } from "graphql-ws";
import { type WebSocket, WebSocketServer } from "ws";
import { checkSource, tokenOf } from "../access/credentials.ts";
import type { Principal } from "../access/principal.ts";
import { type Context, createContext, type Services } from "../context.ts";
import { ApiError, toApiError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { formatError } from "./format-error.ts";
import { depthRule, PARSE_OPTIONS, refuseCostly } from "./query-limits.ts";
import { carry } from "./socket-transport.ts";

const POLICY_VIOLATION = 1008;

/** The socket bypasses Apollo, so it repeats Apollo's checks and takes nothing but subscriptions. */
function checkSubscription(
  schema: GraphQLSchema,
  payload: SubscribePayload,
): ExecutionArgs | readonly GraphQLError[] {
  const operationName = payload.operationName ?? undefined;
  const variables = payload.variables ?? undefined;
  try {
    const document = parse(payload.query, PARSE_OPTIONS);
    const errors = validate(schema, document, [...specifiedRules, depthRule]);
    if (errors.length > 0) return errors;
    if (getOperationAST(document, operationName)?.operation !== "subscription") {
      return [
        new GraphQLError("The WebSocket takes only subscriptions. Send queries and mutations by HTTP."),
      ];
    }
    refuseCostly({ schema, query: document, operationName, variables });
    return { schema, document, operationName, variableValues: variables };
  } catch (error) {
    if (error instanceof GraphQLError) return [error];
    throw error;
  }
}

/** Serves subscriptions at /graphql to clients that send their token, as a header or cookie, when they connect. */
export function serveSubscriptions(server: Server, schema: GraphQLSchema, services: Services): () => void {
  const { gate, home, log, allowedHosts } = services;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.bodyBytes, handleProtocols });
  const principals = new WeakMap<WebSocket, Principal>();
  const socketsOf = (name: string): WebSocket[] =>
    [...sockets.clients].filter((socket) => principals.get(socket)?.name === name);

  const masked = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => formatError(error.toJSON(), error, log));
  const protocol = makeServer<undefined, Context>({
    context: ({ extra }) => extra,
    onSubscribe: ({ subscriptions }, _id, payload) =>
      Object.keys(subscriptions).length > LIMITS.subscriptionsPerSocket
        ? [new GraphQLError(`A socket may hold ${LIMITS.subscriptionsPerSocket} subscriptions at once.`)]
        : checkSubscription(schema, payload),
    onNext: (_context, _id, _payload, _args, { data, errors }) => errors && { data, errors: masked(errors) },
    onError: (_context, _id, _payload, errors) => masked(errors),
  });

  async function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    checkSource(request, allowedHosts);
    const principal = await gate.admit(tokenOf(request, home), request.socket.remoteAddress ?? "");
    if (request.url?.split("?")[0] !== "/graphql")
      throw new ApiError("NOT_FOUND", "Subscriptions are at /graphql.");
    if (socketsOf(principal.name).length >= LIMITS.socketsPerToken)
      throw new ApiError("TOO_MANY_REQUESTS", "Too many sockets.");
    sockets.handleUpgrade(request, stream, head, (socket) => {
      principals.set(socket, principal);
      socket.on("message", () =>
        gate.count(principal).catch(({ message }) => socket.close(POLICY_VIOLATION, message)),
      );
      carry(socket, protocol, createContext(services, principal), log);
    });
  }

  server.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    upgrade(request, stream, head).catch((error) => {
      const { status } = toApiError(error);
      stream.end(
        `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
      );
    });
  });
  gate.on("revoked", (name) => {
    for (const socket of socketsOf(name)) socket.terminate();
  });

  return () => {
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
  };
}
