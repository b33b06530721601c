import { launchBrowser, settled, signIn } from "@commissure/e2e/browser";
import type { TestServer } from "@commissure/e2e/server";
import { secondsOf } from "../src/timing.ts";
import { latency } from "./cost.ts";

type Page = Parameters<typeof settled>[0];

export interface PageTiming {
  name: string;
  /** Until nothing on it is loading, on the first visit. */
  loadSeconds: number;
  /** The 95th percentile of the page's slowest query. */
  queryMilliseconds: number;
  query: string;
}

async function inBrowser<Result>(server: TestServer, work: (page: Page) => Promise<Result>): Promise<Result> {
  await using browser = await launchBrowser();
  const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1440, height: 1080 } });
  page.setDefaultTimeout(0);
  await signIn(page, server);
  return await work(page);
}

/** Opens each page, notes the queries that it sends, and times those again by themselves. */
export function timePages(server: TestServer, paths: Record<string, string>): Promise<PageTiming[]> {
  return inBrowser(server, async (page) => {
    const sent = new Set<string>();
    page.on("request", (request) => {
      const body = request.postData();
      if (body && /"query":"query /.test(body)) sent.add(body);
    });

    const timings: PageTiming[] = [];
    for (const [name, path] of Object.entries(paths)) {
      sent.clear();
      const loadSeconds = await secondsOf(() => page.goto(path).then(() => settled(page)));
      const timing = { name, loadSeconds, queryMilliseconds: 0, query: "" };
      await page.goto("about:blank");
      if (sent.size === 0) throw new Error(`The page ${name} sent no query.`);
      for (const body of sent) {
        const { query, variables, operationName } = JSON.parse(body);
        const queryMilliseconds = await latency(() => server.graphql(query, variables));
        if (queryMilliseconds > timing.queryMilliseconds)
          Object.assign(timing, { queryMilliseconds, query: operationName });
      }
      timings.push(timing);
    }
    return timings;
  });
}

/** Picks a folder on the import page, and waits for its preview: everything but the writing, which is the command's. */
export function previewInBrowser(server: TestServer, folder: string, atlas: string): Promise<void> {
  return inBrowser(server, async (page) => {
    await page.goto("/import/");
    await page.getByLabel("Folder", { exact: true }).setInputFiles(folder);
    await page.getByLabel("Study name").fill("dropped");
    await page.getByRole("combobox", { name: "Atlas" }).click();
    await page.getByRole("option", { name: atlas }).click();
    await page.getByRole("button", { name: "Check the files" }).click();
    await page.getByRole("heading", { name: "Ready to import" }).waitFor();
  });
}
