import { setFlagsFromString } from "node:v8";

// Lets V8 join pairs of 128-bit operations in our kernels into 256-bit ones, which more than doubles the
// matrix product's speed on x86 and changes no bit of a result. Import this before a kernel first runs.
setFlagsFromString("--experimental-wasm-revectorize");
