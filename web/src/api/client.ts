import { createClient } from "graphql-ws";
import { Client, type CombinedError, fetchExchange, subscriptionExchange } from "urql";

const socket = createClient({
  url: () => `${location.origin.replace(/^http/, "ws")}/graphql`,
  retryAttempts: Number.POSITIVE_INFINITY,
  shouldRetry: () => true,
});

/** It keeps no cache: the command line and colleagues change the data too, and the server is near. */
export const client = new Client({
  url: "/graphql",
  preferGetMethod: false,
  exchanges: [
    fetchExchange,
    subscriptionExchange({
      forwardSubscription: (request) => ({
        subscribe: (sink) => ({
          unsubscribe: socket.subscribe({ ...request, query: request.query ?? "" }, sink),
        }),
      }),
    }),
  ],
});

export function explain(error: CombinedError): string {
  if (error.response?.status === 401) {
    return "You are signed out. Open the address that Commissure printed when it started.";
  }
  if (error.graphQLErrors.length > 0)
    return [...new Set(error.graphQLErrors.map((each) => each.message))].join(" ");
  return "Commissure is not answering. Check that it is still running.";
}
