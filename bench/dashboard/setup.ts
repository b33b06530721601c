import { fileURLToPath } from "node:url";
import { type Page, withDemoPage } from "@commissure/e2e/demo-page";
import type { TestServer } from "@commissure/e2e/server";
import { importSimulated } from "@commissure/e2e/simulated-study";

export const LARGE_STUDY = { atlas: "schaefer400", visitCount: 200, seed: 400 };
const NAME = "400 regions";

/** A signed-in page with the probe, on a server that has the demo and a simulated study of 400 regions. */
export function withDashboard(
  work: (page: Page, server: TestServer, study: string) => Promise<void>,
): Promise<void> {
  return withDemoPage({ viewport: { width: 1440, height: 1080 } }, async (page, server) => {
    const find = async (): Promise<string | undefined> =>
      (await server.graphql("{ studies { id name } }")).studies.find(
        ({ name }: { name: string }) => name === NAME,
      )?.id;
    if (!(await find())) await importSimulated(server, NAME, LARGE_STUDY);
    const study = (await find()) as string;
    await server.graphql(
      "mutation ($study: String!) { materialiseNetwork(meanOf: { study: $study }) { id } }",
      { study },
    );
    await page.addInitScript({ path: fileURLToPath(new URL("./probe.js", import.meta.url)) });
    await work(page, server, study);
  });
}
