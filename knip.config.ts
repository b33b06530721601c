import type { KnipConfig } from "knip";

/** `--production` leaves the tests out, and so finds what only they use. Benchmarks count as use. */
export default ({ production }: { production?: boolean }): KnipConfig => ({
  // Most packages export all their files, so a dead file shows as its dead exports.
  includeEntryExports: true,
  // A test may reach a step that its own file uses.
  ignoreExportsUsedInFile: production || { interface: true, type: true },
  // The threads' entries are reached by `require.resolve`, which Knip does not count as a use.
  exclude: ["subpaths"],
  ignoreBinaries: ["prlimit"],
  ignoreIssues: {
    // The API finds these files by their names, and takes all that they export.
    "services/api/src/analyses/*/*.resolver.ts": ["exports"],
    // The run page finds these in the same way.
    "web/src/results/*/view.tsx": ["exports"],
    ...(production && { "{e2e/**,**/testing/**}": ["exports", "types"] }),
  },
  workspaces: {
    ".": {
      entry: ["scripts/*.ts"],
      // The packed bundle loads these, so the package itself depends on them.
      ignoreDependencies: [
        "@tensorflow/tfjs",
        "@tensorflow/tfjs-backend-wasm",
        "fs-native-extensions",
        "h5wasm",
        "piscina",
        "ruru",
        ...(production ? ["node"] : []),
      ],
    },
    // The kernels are called through their compiled module.
    "packages/science": { ignore: ["assembly/**"] },
    web: { entry: ["src/results/*/view.tsx!"] },
    bench: { entry: ["*/*.ts!"] },
  },
});
