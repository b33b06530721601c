import assert from "node:assert";
import util from "node:util";
import { locks } from "node:worker_threads";
import * as tf from "@tensorflow/tfjs";
import { RequestError } from "../../errors.ts";
import type { Parameters } from "./parameters.ts";

export type Backend = "native" | "wasm";

/** The part of tfjs-node's backend that reaches its C++ code. */
export interface NativeBackend {
  binding: {
    TF_ATTR_BOOL: number;
    executeOp(
      name: string,
      attributes: { name: string; type: number; value: unknown }[],
      inputs: number[],
      outputCount: number,
    ): unknown;
  };
}

/** The attributes of every operation that our models run. */
export const ATTRIBUTE_NAMES =
  "DstT Index N SrcT T Tidx Tlen Tpaddings Tperm Truncate Tshape adj_x adj_y alpha index_type keep_dims num_split".split(
    " ",
  );

/**
 * The binding keeps attribute names in one set for all threads, without a lock. Once they are all in it, it is
 * only read, so each thread enters them before its first operation, and one thread at a time.
 */
async function enterAttributeNames(): Promise<void> {
  const { binding } = tf.backend() as unknown as NativeBackend;
  const attributes = ATTRIBUTE_NAMES.map((name) => ({ name, type: binding.TF_ATTR_BOOL, value: false }));
  // An attribute of no known type ends the call once the others are in, before TensorFlow logs them as errors.
  attributes.push({ name: "T", type: -1, value: false });
  await locks.request("tfjs-node attribute names", () =>
    assert.throws(() => binding.executeOp("NoOp", attributes, [], 0), /Unhandled TF_AttrType/),
  );
}

async function loadNative(): Promise<boolean> {
  // tfjs-node 4.22 still calls these, which Node has removed or deprecated.
  Object.assign(util, {
    isArray: Array.isArray,
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
  });
  // The package is optional, so its name must stay out of sight of the type checker.
  const name = "@tensorflow/tfjs-node";
  const loaded = await import(name).then(
    () => tf.setBackend("tensorflow"),
    () => false,
  );
  if (loaded) await enterAttributeNames();
  return loaded;
}

/** Sets this thread's backend, and tells which it is. */
export async function useBackend(wanted: Parameters["tensorflow"]): Promise<Backend> {
  tf.enableProdMode();
  if (wanted !== "wasm" && (await loadNative())) return "native";
  if (wanted === "native") {
    throw new RequestError(
      "The native TensorFlow.js binding is not built on this machine, or does not load. Build it as docs/methods/joint-gcn.md says, or set tensorflow=wasm.",
    );
  }
  await import("@tensorflow/tfjs-backend-wasm");
  if (!(await tf.setBackend("wasm"))) throw new Error("The WASM backend of TensorFlow.js did not start.");
  return "wasm";
}
