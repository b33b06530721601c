import { type Allocate, floats, roundUp } from "../../kernels/runtime.ts";
import type { Random } from "../../random/random.ts";

/** Tensors by name, in the paper's order and without padding. */
export type Weights = Record<string, Float32Array>;

export interface TensorPlan {
  /** Entries in the paper's order. */
  count: number;
  /** Floats in kernel memory, and where among them each entry lies. */
  length?: number;
  place?(entry: number): number;
  start(random: Random): number;
}

export interface Tensor extends Required<TensorPlan> {
  name: string;
  values: number;
  gradient: number;
  /** False for running statistics. */
  learned: boolean;
}

/** A network's tensors. Padding is zero and gets no gradient, so it stays zero. */
export class Tensors {
  readonly all: Tensor[] = [];
  readonly allocate: Allocate;

  constructor(allocate: Allocate) {
    this.allocate = allocate;
  }

  add(name: string, plan: TensorPlan, learned = true): Tensor {
    const length = roundUp(plan.length ?? plan.count, 4);
    const [values, gradient] = [this.allocate(4 * length), this.allocate(4 * length)];
    const tensor = { place: (entry: number) => entry, ...plan, name, length, values, gradient, learned };
    this.all.push(tensor);
    return tensor;
  }

  initialise(random: Random): void {
    for (const tensor of this.all) writeEntries(tensor, tensor.values, () => tensor.start(random));
  }

  /** Overwrites the tensors that `weights` names. */
  load(weights: Weights): void {
    for (const tensor of this.all) {
      const entries = weights[tensor.name];
      if (entries) writeEntries(tensor, tensor.values, (entry) => entries[entry]);
    }
  }

  read(part: "values" | "gradient" = "values"): Weights {
    return Object.fromEntries(this.all.map((tensor) => [tensor.name, readEntries(tensor, tensor[part])]));
  }
}

function writeEntries(
  { count, length, place }: Tensor,
  address: number,
  source: (entry: number) => number,
): void {
  const memory = floats(address, length);
  for (let entry = 0; entry < count; entry++) memory[place(entry)] = source(entry);
}

function readEntries({ count, length, place }: Tensor, address: number): Float32Array {
  const memory = floats(address, length);
  const entries = new Float32Array(count);
  for (let entry = 0; entry < count; entry++) entries[entry] = memory[place(entry)];
  return entries;
}

/** PyTorch's start for a layer: uniform within ±1/√size. */
export function uniformStart(size: number): (random: Random) => number {
  return (random) => (2 * random.uniform() - 1) / Math.sqrt(size);
}
