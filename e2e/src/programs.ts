import which from "which";

function firstOnPath(names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function findBrowser(): string | undefined {
  const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  return firstOnPath([
    process.env.COMMISSURE_BROWSER ?? "chromium",
    "chromium-browser",
    "google-chrome",
    onMac,
  ]);
}

export function findQueueServer(): string | undefined {
  return firstOnPath(["valkey-server", "redis-server"]);
}
