import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { followJob } from "./follow-job.ts";

async function follow(options, onConnection = (_socket) => {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, ...options }).on(
    "connection",
    onConnection,
  );
  onTestFinished(() => server.close());
  await once(server, "listening");
  return followJob({ url: `http://127.0.0.1:${server.address().port}`, headers: {} }, "7");
}

test("a socket that is refused, as by a proxy, is reported with its status", async () => {
  await expect(follow({ verifyClient: (_, answer) => answer(false, 502) })).rejects.toThrow(
    /Lost sight of job 7 \(.*502\)/,
  );
});

test("a socket that the server closes is reported with its reason", async () => {
  await expect(follow({}, (socket) => socket.close(4403, "Forbidden"))).rejects.toThrow("job 7 (Forbidden)");
});
