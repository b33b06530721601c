import type { TestProject } from "vitest/node";
import { type ServerAddress, startServer } from "./server.ts";

declare module "vitest" {
  interface ProvidedContext {
    sharedServer: ServerAddress;
  }
}

export default async function startSharedServer(project: TestProject): Promise<() => Promise<void>> {
  const { home, url, token, stop } = await startServer();
  project.provide("sharedServer", { home, url, token });
  return async () => {
    // It says nothing unless something went wrong inside it.
    process.stderr.write((await stop()).stderr);
  };
}
