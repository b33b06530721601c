import { spawnSync } from "node:child_process";
import { dirname, resolve } from "node:path";
import { provideNeo4j } from "../cli/src/local-server.ts";
import { installPrograms, type SystemProgram } from "../cli/src/system-packages.ts";
import { temporaryFolder } from "../e2e/src/process.ts";
import { findBrowser, findQueueServer } from "../e2e/src/programs.ts";
import { missingPrograms } from "../services/api/src/home/programs.ts";

/** `npm test`: installs what the tests need, then runs every check, or those named as arguments. */

const root = dirname(import.meta.dirname);

const CHECKS: Record<string, string> = {
  lint: "biome ci --colors=off .",
  types: "npm run --silent typecheck",
  unused: "knip && knip --production --include exports,types,dependencies",
  unit: "vitest run --project unit",
  system: "vitest run --project system",
  browser: "cd e2e && node_modules/.bin/playwright test",
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
try {
  const unknown = chosen.find((name) => !(name in CHECKS));
  if (unknown)
    throw new Error(`There is no check "${unknown}". Choose from: ${Object.keys(CHECKS).join(", ")}.`);
  const missing: SystemProgram[] = await missingPrograms();
  if (!findBrowser()) missing.push("chromium");
  if (!findQueueServer()) missing.push("queue");
  await installPrograms(missing, async () => true);
  await provideNeo4j();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const { COMMISSURE_TEST_DATA: data, ...inherited } = process.env;
// A developer's own settings must never point the tests at a real home or database.
const neutral = Object.entries(inherited).filter(
  ([name]) => !/^(NEO4J_|COMMISSURE_(HOME|(TEST_)?SERVER|TOKEN|QUEUE_URL))/.test(name),
);
const env = {
  ...Object.fromEntries(neutral),
  TMPDIR: temporaryFolder(),
  ...(data && { COMMISSURE_TEST_DATA: resolve(data) }),
};

const failed = chosen.filter((name) => {
  console.log(`\n== ${name}`);
  const startedAt = Date.now();
  const { status } = spawnSync(CHECKS[name], { shell: true, cwd: root, env, stdio: "inherit" });
  console.log(
    `== ${name} ${status === 0 ? "passed" : "FAILED"} in ${Math.round((Date.now() - startedAt) / 1000)} s`,
  );
  return status !== 0;
});

if (!data)
  console.log(
    "\nNot run: the tests on real studies. Set COMMISSURE_TEST_DATA to the folder of their archives.",
  );
if (!process.env.COMMISSURE_TEST_LONG) {
  console.log(
    "Run in short form: the crash, load and package tests. COMMISSURE_TEST_LONG=1 runs them in full.",
  );
}
if (failed.length > 0) console.error(`Failed: ${failed.join(", ")}`);
process.exitCode = failed.length > 0 ? 1 : 0;
