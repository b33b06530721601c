/** From an input to the frame that answers it, in the explorer at 400 regions: `node bench/dashboard/interaction.ts`. */
import { settled } from "@commissure/e2e/browser";
import { quantile } from "@commissure/science/statistics/descriptive";
import { hardware, printTable } from "../src/timing.ts";
import { withDashboard } from "./setup.ts";

const INPUTS = 40;
const PAUSE_MS = 60;

await withDashboard(async (page, _server, study) => {
  const rows: (string | number)[][] = [];

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  /** The page's own work, which a busy machine does not inflate as it does the delay. */
  async function processorMs(): Promise<number> {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }

  async function time(name: string, input: (step: number) => Promise<void>): Promise<void> {
    await page.waitForTimeout(800);
    await page.evaluate("probe.delays = []");
    const before = await processorMs();
    for (let step = 0; step < INPUTS; step++) {
      await input(step);
      await page.waitForTimeout(PAUSE_MS);
    }
    const delays = await page.evaluate<number[]>("probe.delays");
    rows.push([
      name,
      delays.length,
      quantile(delays, 0.5),
      quantile(delays, 0.95),
      ((await processorMs()) - before) / INPUTS,
    ]);
  }

  async function hover(view: string): Promise<void> {
    const box = await page.getByRole("img", { name: view, exact: true }).boundingBox();
    if (!box) throw new Error(`The ${view} is not on the page.`);
    await time(`Hover: ${view}`, (step) =>
      page.mouse.move(box.x + box.width * (0.3 + step / 100), box.y + box.height * (0.3 + (step % 5) / 20)),
    );
    await page.mouse.move(0, 0);
  }

  async function slide(name: string): Promise<void> {
    await page.getByRole("slider", { name: "Threshold" }).focus();
    await time(name, (step) => page.keyboard.press(step % 10 < 5 ? "ArrowRight" : "ArrowLeft"));
  }

  await page.goto(`/explorer/?data=study:${study}`);
  await settled(page);
  await hover("Matrix");
  await hover("Glass brain");
  await slide("Threshold, about 300 edges");
  await page.getByLabel("Smallest absolute weight").fill("0");
  await slide("Threshold, about 60,000 edges");
  await page.getByRole("img", { name: "3D brain" }).focus();
  await time("Turning the 3D view", () => page.keyboard.press("ArrowRight"));
  printTable(
    ["Input", "Repaints", "Median (ms)", "95th percentile (ms)", "Main thread per input (ms)"],
    rows,
  );
  console.log(hardware());
});
