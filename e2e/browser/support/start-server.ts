import { startServer } from "../../src/server.ts";

/** One real server for all browser tests. To use a running one, set the variable to its home, url and token. */
export default async function start() {
  if (process.env.COMMISSURE_TEST_SERVER) return undefined;
  const { home, url, token, stop } = await startServer();
  process.env.COMMISSURE_TEST_SERVER = JSON.stringify({ home, url, token });
  return async () => {
    process.stderr.write((await stop()).stderr);
  };
}
