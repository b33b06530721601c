import { CloseCode, type Server } from "graphql-ws";
import type { Logger } from "pino";
import type { WebSocket } from "ws";

const PING_MILLISECONDS = 20_000;

/**
 * Carries the subscription protocol over one socket. The adapter that comes with graphql-ws prints each
 * client's mistake to the console as a stack, with its message.
 */
export function carry<Extra>(socket: WebSocket, protocol: Server<Extra>, extra: Extra, log: Logger): void {
  // `ws` itself closes the socket, with the code that names the mistake.
  socket.on("error", (error) => log.info({ error }, "A socket broke the WebSocket protocol"));

  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      send: (data) => new Promise((resolve) => socket.send(data, () => resolve())),
      close: (code, reason) => socket.close(code, reason),
      onMessage: (handle) =>
        socket.on("message", (data) =>
          handle(String(data)).catch((error) => {
            log.warn({ error }, "A socket's message could not be handled");
            socket.close(CloseCode.InternalServerError, "The message could not be handled.");
          }),
        ),
    },
    extra,
  );

  // Pings keep proxies from closing a quiet socket, and find clients that have vanished.
  let hasAnswered = true;
  socket.on("pong", () => {
    hasAnswered = true;
  });
  const pinging = setInterval(() => {
    if (hasAnswered) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, PING_MILLISECONDS);

  socket.once("close", (code, reason) => {
    clearInterval(pinging);
    closed(code, String(reason)).catch((error) => log.warn({ error }, "A subscription did not end cleanly"));
  });
}
