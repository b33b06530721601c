import { type Browser, chromium, type LaunchOptions, type Page } from "@playwright/test";
import { findBrowser } from "./programs.ts";
import type { ServerAddress } from "./server.ts";

/** The system's Chromium, kept from calling home. */
export const LAUNCH_OPTIONS: LaunchOptions = {
  executablePath: findBrowser(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(LAUNCH_OPTIONS);
}

/** Takes the cookie that the printed address sets, without loading a page. */
export async function signIn(page: Page, { url, token }: ServerAddress): Promise<void> {
  await page.request.get(new URL(`/?token=${token}`, url).href, { maxRedirects: 0 });
}

/** Waits until the page has its heading and nothing on it is still loading. */
export async function settled(page: Page): Promise<void> {
  await page.locator("main:has(h1):not(:has([aria-busy=true]))").waitFor();
}
