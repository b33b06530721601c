// Builds the native binding of TensorFlow.js against conda-forge's libtensorflow, without the download that
// its own installer needs. It takes Linux, micromamba and a C++ compiler, and keeps its work in the user's cache.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

// Later versions need a newer C++ library than Debian 12 has.
const TENSORFLOW = "2.15";
const NAPI = 8;

function run(program: string, args: string[]): void {
  try {
    execFileSync(program, args, { stdio: "inherit" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    console.error(
      `Building the TensorFlow.js binding needs ${program}. Without the binding, the WASM backend is used.`,
    );
    process.exit(1);
  }
}

const fromCompute = createRequire(join(import.meta.dirname, "../services/compute/package.json"));
const manifest = fromCompute.resolve("@tensorflow/tfjs-node/package.json");
const sources = join(dirname(manifest), "binding");
const cache = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
  "commissure",
  `libtensorflow-${TENSORFLOW}`,
);
const built = join(cache, `tfjs_binding-${fromCompute(manifest).version}.node`);

if (!existsSync(built)) {
  run("micromamba", [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    cache,
    "--override-channels",
    "--channel",
    "conda-forge",
    `libtensorflow=${TENSORFLOW}.*=cpu*`,
  ]);
  // Node's headers come with the build of Node that the workspace installs.
  const headers = join(
    dirname(process.execPath),
    `../node_modules/node-${process.platform}-${process.arch}/include/node`,
  );
  const includes = [
    sources,
    join(cache, "include"),
    headers,
    join(dirname(process.execPath), "../include/node"),
  ].map((folder) => `-I${folder}`);
  const libraries = [`-L${cache}/lib`, `-Wl,-rpath,${cache}/lib`, "-ltensorflow", "-ltensorflow_framework"];
  const options = [
    "-std=c++17",
    "-O2",
    "-shared",
    "-fPIC",
    `-DNAPI_VERSION=${NAPI}`,
    "-DNODE_GYP_MODULE_NAME=tfjs_binding",
  ];
  run("c++", [
    ...options,
    ...includes,
    join(sources, "tfjs_binding.cc"),
    join(sources, "tfjs_backend.cc"),
    ...libraries,
    "-o",
    `${built}.part`,
  ]);
  renameSync(`${built}.part`, built);
}

const target = join(dirname(manifest), "lib", `napi-v${NAPI}`, "tfjs_binding.node");
mkdirSync(dirname(target), { recursive: true });
// Renaming leaves the old file intact for any server that has it loaded.
copyFileSync(built, `${target}.part`);
renameSync(`${target}.part`, target);
fromCompute(target);
console.log("The native TensorFlow.js binding is ready.");
