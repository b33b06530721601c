import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS } from "./src/browser.ts";

export default defineConfig({
  testDir: "browser",
  globalSetup: "./browser/support/start-server.ts",
  // The server, its database and the browser already share the machine.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    launchOptions: LAUNCH_OPTIONS,
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
  },
});
