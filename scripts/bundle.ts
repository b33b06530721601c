import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, type Plugin } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { RESOLVER_FILES } from "../services/api/src/analyses/resolver-files.ts";
import compute from "../services/compute/package.json" with { type: "json" };

/** Bundles the command line, the API and the compute threads into cli/dist, for the npm package. */

const root = dirname(import.meta.dirname);
const outdir = join(root, "cli", "dist");

// Each worker thread is an entry of its own, to which the bundle's own manifest leads.
const threads = Object.entries(compute.imports).map(([name, file]) => [
  name.slice(1),
  join("services/compute", file),
]);

// A checkout finds the analyses' resolvers by listing folders, which the bundle does not have.
const analysisResolvers: Plugin = {
  name: "analysis-resolvers",
  setup: ({ onLoad }) =>
    onLoad({ filter: /api.src.analyses.modules\.ts$/ }, () => ({
      contents: [
        ...RESOLVER_FILES.map((file, at) => `import * as module${at} from ${JSON.stringify(file)};`),
        `export const RESOLVER_MODULES = [${RESOLVER_FILES.map((_, at) => `module${at}`)}];`,
      ].join("\n"),
    })),
};

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { main: "cli/src/main.ts", ...Object.fromEntries(threads) },
  outdir,
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node24",
  plugins: [analysisResolvers],
  conditions: ["bundled"],
  // These load files or native code from their own folders, so the package depends on them instead.
  // type-graphql imports class-validator only where validation is on, and ours is off.
  external: [
    ...Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
    "class-validator",
  ],
  // What the CommonJS libraries inside expect to find.
  banner: {
    js: 'import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);',
  },
  define: { __filename: "import.meta.filename", __dirname: "import.meta.dirname" },
  metafile: true,
  logLevel: "warning",
});

writeFileSync(join(outdir, "package.json"), JSON.stringify({ type: "module", imports: { "#*": "./*.js" } }));

const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
);
const notices = [...bundled].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
  const files = globSync("{LICEN[CS]E,[Ll]icen[cs]e,NOTICE}{,.md,.txt}", { cwd: join(root, folder) });
  return [
    `${name} ${version} (${license})`,
    ...files.map((file) => readFileSync(join(root, folder, file), "utf8")),
  ].join("\n\n");
});
writeFileSync(join(outdir, "THIRD-PARTY-LICENCES.txt"), notices.join(`\n\n${"-".repeat(80)}\n\n`));
