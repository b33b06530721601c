import type { BrowserContextOptions, Page } from "@playwright/test";
import { launchBrowser, signIn } from "./browser.ts";
import { attach, startServer, type TestServer } from "./server.ts";

export type { Page };

/** A signed-in page on a server with the demo: a new one, or that which `COMMISSURE_TEST_SERVER` describes. */
export async function withDemoPage(
  options: BrowserContextOptions,
  work: (page: Page, server: TestServer) => Promise<void>,
): Promise<void> {
  const running = process.env.COMMISSURE_TEST_SERVER;
  const own = running ? undefined : await startServer();
  const server = own ?? attach(JSON.parse(running as string));
  const browser = await launchBrowser();
  try {
    await server.graphql("mutation { createDemo { id } }");
    const page = await browser.newPage({ ...options, baseURL: server.url });
    await signIn(page, server);
    await work(page, server);
  } finally {
    await browser.close();
    await own?.stop();
  }
}
