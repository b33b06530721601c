import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Builds the kernels and the dashboard, each only if what it is made from has changed. */

interface Step {
  name: string;
  folder: string;
  command: string[];
  sources: string[];
  products: string;
}

const root = dirname(import.meta.dirname);

const STEPS: Step[] = [
  {
    name: "kernels",
    folder: "packages/science",
    command: ["build.ts"],
    sources: ["packages/science/build.ts", "packages/science/assembly/**"],
    products: "packages/science/src/**/*.generated.ts",
  },
  {
    name: "dashboard",
    folder: "web",
    command: ["node_modules/next/dist/bin/next", "build"],
    sources: ["web/{src,public}/**", "web/*.{json,ts,mjs}", "packages/formats/src/**"],
    products: "web/out/index.html",
  },
];

function fingerprint({ sources }: Step): string {
  const hash = createHash("sha256");
  const files = globSync([...sources, "pnpm-lock.yaml"], { cwd: root, exclude: ["web/next-env.d.ts"] });
  for (const file of files.sort()) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

for (const step of STEPS) {
  const stamp = join(root, "node_modules", ".built", step.name);
  const wanted = fingerprint(step);
  const isCurrent = existsSync(stamp) && readFileSync(stamp, "utf8") === wanted;
  if (isCurrent && globSync(step.products, { cwd: root }).length > 0) continue;

  console.error(`Building the ${step.name}.`);
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  execFileSync(process.execPath, step.command, {
    cwd: join(root, step.folder),
    env,
    stdio: ["ignore", 2, 2],
  });
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}
