import { launchBrowser, settled, signIn } from "@commissure/e2e/browser";
import type { TestServer } from "@commissure/e2e/server";
import { secondsOf, sortedSeconds } from "../src/timing.ts";

export interface PageTiming {
  name: string;
  /** Until nothing on it is loading, on the second visit. */
  loadSeconds: number;
  /** The 95th percentile of the page's slowest query. */
  querySeconds: number;
  query: string;
}

const REPEATS = 20;

/** Opens each page, notes the queries that it sends, and times those again by themselves. */
export async function timePages(server: TestServer, paths: Record<string, string>): Promise<PageTiming[]> {
  const browser = await launchBrowser();
  const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1440, height: 1080 } });
  page.setDefaultTimeout(0);
  await signIn(page, server);
  const sent = new Set<string>();
  page.on("request", (request) => {
    const body = request.postData();
    if (body && /"query":"query /.test(body)) sent.add(body);
  });

  const timings: PageTiming[] = [];
  for (const [name, path] of Object.entries(paths)) {
    const load = (): Promise<void> => page.goto(path).then(() => settled(page));
    await load();
    sent.clear();
    const timing = { name, loadSeconds: await secondsOf(load), querySeconds: 0, query: "" };
    await page.goto("about:blank");
    if (sent.size === 0) throw new Error(`The page ${name} sent no query.`);
    for (const body of sent) {
      const { query, variables, operationName } = JSON.parse(body);
      const seconds = (await sortedSeconds(REPEATS, () => server.graphql(query, variables)))[
        Math.ceil(0.95 * REPEATS) - 1
      ];
      if (seconds > timing.querySeconds)
        Object.assign(timing, { querySeconds: seconds, query: operationName });
    }
    timings.push(timing);
  }
  await browser.close();
  return timings;
}
