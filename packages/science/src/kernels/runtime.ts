import { WASM_BASE64 } from "./wasm.generated.ts";

/** The few parts of the WebAssembly API that we use; TypeScript declares it only for browsers. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Core };
};

interface Core {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
  heapStart(): number;
}

const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;

let core: Core | undefined;
let top = 0;

/** This thread's instance, compiled on first use. `Exports` declares the kernels that the caller needs. */
export function kernels<Exports>(): Exports & Core {
  if (!core) {
    const bytes = Uint8Array.from(atob(WASM_BASE64), (character) => character.charCodeAt(0));
    core = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
    top = core.heapStart();
  }
  return core as Exports & Core;
}

/** Reserves zeroed bytes on a cache-line boundary and returns their address. */
export type Allocate = (bytes: number) => number;

function allocate(bytes: number): number {
  const { memory } = kernels();
  const address = Math.ceil(top / CACHE_LINE) * CACHE_LINE;
  const used = memory.buffer.byteLength;
  const end = address + bytes;
  if (end > used) memory.grow(Math.ceil((end - used) / PAGE_BYTES));
  // Fresh pages are zero already, and cost no memory until they are touched.
  new Uint8Array(memory.buffer).fill(0, address, Math.min(end, used));
  top = end;
  return address;
}

/** Runs synchronous work with kernel memory, and frees what it allocated. Arenas may nest. */
export function withArena<Result>(work: (allocate: Allocate) => Result): Result {
  kernels();
  const mark = top;
  try {
    return work(allocate);
  } finally {
    top = mark;
  }
}

/** A view of kernel memory. Any later allocation may empty it, so keep addresses and not views. */
export function view<View>(
  Type: new (buffer: ArrayBuffer, address: number, length: number) => View,
  address: number,
  length: number,
): View {
  return new Type(kernels().memory.buffer, address, length);
}

export function floats(address: number, length: number): Float32Array {
  return view(Float32Array, address, length);
}

export function roundUp(count: number, multiple: number): number {
  return Math.ceil(count / multiple) * multiple;
}
