/** Makes the README's picture from the simulated demo: `node scripts/screenshot.ts`. */
import { fileURLToPath } from "node:url";
import { settled } from "../e2e/src/browser.ts";
import { withDemoPage } from "../e2e/src/demo-page.ts";

const PICTURE = fileURLToPath(new URL("../docs/dashboard.png", import.meta.url));

await withDemoPage({ viewport: { width: 1440, height: 1290 } }, async (page, server) => {
  const [{ id, atlas }] = (await server.graphql("{ demoStudies { id atlas { regions { label network } } } }"))
    .demoStudies;
  const { label } = atlas.regions.findLast(({ network }: { network: string }) => network === "Default");

  await page.goto(`/explorer/?data=study:${id}&region=${label}&find=Default`);
  await page.getByRole("figure", { name: "Over age" }).waitFor();

  await settled(page);
  await page.screenshot({ path: PICTURE });
});
