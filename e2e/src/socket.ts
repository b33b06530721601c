import { createClient } from "graphql-ws";
import WebSocket from "ws";
import type { Answer, TestServer } from "./server.ts";

/** Every answer to a subscription, once it completes. Throws what the server or the socket refused with. */
export async function subscribe(
  { url, token }: TestServer,
  query: string,
  variables: Record<string, unknown> = {},
  headers: Record<string, string> = {},
): Promise<Answer[]> {
  class SignedSocket extends WebSocket {
    constructor(address: string, protocol: string) {
      super(address, protocol, { headers: { authorization: `Bearer ${token}`, ...headers } });
    }
  }
  const client = createClient({ url: `${url}/graphql`, webSocketImpl: SignedSocket, retryAttempts: 0 });
  try {
    return await Array.fromAsync(client.iterate({ query, variables }));
  } catch (refusal) {
    const { message, code, reason } = [refusal].flat()[0] as Answer;
    throw new Error(message ?? `Closed with ${code} ${reason}`);
  }
}
