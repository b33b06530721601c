import util from "node:util";
import * as tf from "@tensorflow/tfjs";
import { RequestError } from "../../errors.ts";
import type { Parameters } from "./parameters.ts";

export type Backend = "native" | "wasm";

async function loadNative(): Promise<boolean> {
  // tfjs-node 4.22 still calls these, which Node has removed or deprecated.
  Object.assign(util, {
    isArray: Array.isArray,
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
  });
  // The package is optional, so its name must stay out of sight of the type checker.
  const name = "@tensorflow/tfjs-node";
  return import(name).then(
    () => tf.setBackend("tensorflow"),
    () => false,
  );
}

/** Sets this thread's backend, and tells which it is. */
export async function useBackend(wanted: Parameters["tensorflow"]): Promise<Backend> {
  tf.enableProdMode();
  if (wanted !== "wasm" && (await loadNative())) return "native";
  if (wanted === "native") {
    throw new RequestError(
      "The native TensorFlow.js binding is not built on this machine. Build it as docs/methods/joint-gcn.md says, or set tensorflow=wasm.",
    );
  }
  await import("@tensorflow/tfjs-backend-wasm");
  if (!(await tf.setBackend("wasm"))) throw new Error("The WASM backend of TensorFlow.js did not start.");
  return "wasm";
}
