import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { contentHash } from "../executors/input.ts";
import { chunkRunners } from "./chunks.ts";
import { MemoryInUse, MemoryLedger } from "./memory.ts";
import { ProgressMeter } from "./progress.ts";

const scale = { name: "scale", run: ([factor], chunk) => Float64Array.of(factor * chunk) };
const stage = { label: "Scaling", share: 0.5 };

/** One attempt at a job, on an executor that notes what it ran and finishes later chunks first. */
function attempt(home, failOn) {
  const ran = [];
  const executor = {
    capacity: 2,
    run: async ({ shared, chunk }) => {
      await setTimeout(chunk.value % 2 ? 10 : 1);
      if (chunk.value === failOn) throw new Error("killed");
      ran.push(chunk.value);
      return scale.run(shared.value, chunk.value);
    },
  };
  const meter = new ProgressMeter();
  const executors = { local: executor, anywhere: executor };
  return {
    ran,
    meter,
    ...chunkRunners({ jobId: "job", home, signal: new AbortController().signal, executors, meter }),
  };
}

function newHome() {
  const { path, remove } = mkdtempDisposableSync(join(tmpdir(), "commissure-"));
  onTestFinished(remove);
  return path;
}

test("a second attempt runs only the unfinished chunks, and merges all in order", async () => {
  const home = newHome();
  const first = attempt(home, 5);
  await expect(first.map(scale, Float32Array.of(10), [1, 2, 3, 4, 5], stage)).rejects.toThrow("killed");
  await setTimeout(200);
  const second = attempt(home);
  const results = await second.map(scale, Float32Array.of(10), [1, 2, 3, 4, 5], stage);
  expect(results.map(([value]) => value)).toEqual([10, 20, 30, 40, 50]);
  expect(second.ran).toEqual([5]);
  expect(second.meter.take().fraction).toBeCloseTo(0.5);
});

test("a kept chunk is not used once its data have changed", async () => {
  const home = newHome();
  await attempt(home).map(scale, Float32Array.of(10), [1], stage);
  expect(await attempt(home).map(scale, Float32Array.of(11), [1], stage)).toEqual([Float64Array.of(11)]);
});

test("a stream stays a few chunks ahead of its reader", async () => {
  const { stream, ran } = attempt(newHome());
  const chunks = Array.from({ length: 30 }, (_, index) => index);
  let read = 0;
  for await (const [value] of stream({ ...scale, local: true }, [1], chunks, stage)) {
    expect(value).toBe(read++);
    await setTimeout(15);
    expect(ran.length - read).toBeLessThanOrEqual(4);
  }
  expect(read).toBe(30);
});

test("values hash alike exactly when they are alike", async () => {
  const value = fc.jsonValue({ maxDepth: 2, stringUnit: fc.constantFrom("a", " ", "1") });
  await fc.assert(
    fc.property(value, value, (a, b) => {
      expect(contentHash(structuredClone(a))).toBe(contentHash(a));
      expect(contentHash(a) === contentHash(b)).toBe(JSON.stringify(a) === JSON.stringify(b));
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(contentHash(new Float32Array(2))).not.toBe(contentHash(new Int32Array(2)));
});

test("a job too large for the machine is refused, and one too large for now waits", () => {
  const ledger = new MemoryLedger(4 * 2 ** 30);
  expect(() => ledger.claim("huge", 5 * 2 ** 30)).toThrow(/needs about 5\.0 GB .* may use 4\.0 GB/);
  ledger.claim("first", 3 * 2 ** 30);
  expect(() => ledger.claim("second", 2 * 2 ** 30)).toThrow(MemoryInUse);
  ledger.release("first");
  expect(() => ledger.claim("second", 2 * 2 ** 30)).not.toThrow();
});
