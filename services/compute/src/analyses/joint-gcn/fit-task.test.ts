import { existsSync } from "node:fs";
import { pairCount } from "@commissure/science/connectome/triangle";
import { type Connectomes, sliceConnectomes } from "@commissure/science/joint-gcn/graph";
import { unifiedNetworks } from "@commissure/science/joint-gcn/peers/unified-network";
import { prepareScans } from "@commissure/science/joint-gcn/scans";
import { firstIntegers, pick, type TargetKind } from "@commissure/science/prediction/problem";
import { scoreFold } from "@commissure/science/prediction/scores";
import { groupedFolds } from "@commissure/science/prediction/splits";
import { createRandom, type Random } from "@commissure/science/random/random";
import { mean } from "@commissure/science/statistics/descriptive";
import * as tf from "@tensorflow/tfjs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { stackRows } from "../../models/outcomes.ts";
import { type Dataset, fitTask } from "./fit-task.ts";
import { MODEL_NAMES, type ModelName } from "./models.ts";
import { ATTRIBUTE_NAMES, type NativeBackend, useBackend } from "./tensorflow.ts";

const REGIONS = 16;
const PAIRS = pairCount(REGIONS);
const TENSORFLOW: ModelName[] = ["mlp-fc", "mlp-sc", "multimodal-mlp", "matrix-ae", "scp-gcn"];
const nativeIsBuilt = existsSync(
  new URL("../../../node_modules/@tensorflow/tfjs-node/lib/napi-v8/tfjs_binding.node", import.meta.url),
);

/** Simulated edges: `shift` moves those of the first region, and visits of one person are nearly the same. */
function connectomesOf(
  people: Int32Array,
  shift: (scan: number, pair: number) => number,
  random: Random,
): Connectomes {
  const [fc, sc] = [0.1, 1].map((unit) => {
    const own = Float64Array.from({ length: people.length * PAIRS }, random.normal);
    return own.map((_, at) => {
      const [scan, pair] = [Math.floor(at / PAIRS), at % PAIRS];
      return (
        unit * (3 + 0.3 * (own[people[scan] * PAIRS + pair] + 0.02 * random.normal() + shift(scan, pair)))
      );
    });
  });
  return { regionCount: REGIONS, count: people.length, fc: Float32Array.from(fc), sc: Float32Array.from(sc) };
}

function datasetOf(
  connectomes: Connectomes,
  kind: TargetKind,
  target: Float64Array,
  people: Int32Array,
): Dataset {
  const byScan = Array.from(
    people,
    (_, scan) => unifiedNetworks(sliceConnectomes(connectomes, scan, scan + 1), 0)[3],
  );
  const unified = [
    {
      edges: stackRows(byScan.map(({ edges }) => edges)).values,
      pageRank: stackRows(byScan.map(({ pageRank }) => pageRank)).values,
    },
  ];
  const settings = { recipe: "default", harmonise: false, tensorflow: "wasm" } as const;
  return {
    connectomes,
    scans: prepareScans(connectomes),
    unified,
    kind,
    target,
    groups: people,
    people,
    sites: Array.from(people, () => ""),
    covariates: [],
    nuisance: [],
    settings,
  };
}

async function fit(data: Dataset, model: ModelName, settings: Partial<Dataset["settings"]> = {}, fold = 0) {
  const split = groupedFolds(data.groups, 2, createRandom(1))[fold];
  const result = await fitTask.run(
    { ...data, settings: { ...data.settings, ...settings } },
    { ...split, model, stream: [1] },
    () => {},
  );
  const score = scoreFold(data.kind === "binary" ? "auc" : "r", {
    observed: pick(data.target, split.test),
    predicted: result.predicted,
  });
  return { ...result, score };
}

describe("with a strong signal", () => {
  const random = createRandom(1);
  const people = firstIntegers(100);
  const labels = Float64Array.from(people, () => random.below(2));
  const data = datasetOf(
    connectomesOf(people, (scan, pair) => (pair < REGIONS - 1 ? 4 * labels[scan] : 0), random),
    "binary",
    labels,
    people,
  );

  test.each(MODEL_NAMES.slice(3))("%s tells the classes apart", async (model) => {
    const epochs = model === "scp-gcn" ? 15 : 60;
    expect((await fit(data, model, { epochs })).score).toBeGreaterThan(0.9);
  });

  test.skipIf(!nativeIsBuilt).each(TENSORFLOW)(
    "%s is the same on both backends (needs scripts/build-tfjs-binding.ts)",
    async (model) => {
      const native = await fit(data, model, { epochs: 3, tensorflow: "native" });
      const wasm = await fit(data, model, { epochs: 3, tensorflow: "wasm" });
      expect([native.backend, wasm.backend]).toEqual(["native", "wasm"]);
      expect(
        Math.max(...native.predicted.map((value, row) => Math.abs(value - wasm.predicted[row]))),
      ).toBeLessThan(0.01);
    },
  );

  test.skipIf(!nativeIsBuilt)(
    "training enters no new name in the set that native threads share",
    async () => {
      await useBackend("native");
      const backend = tf.backend() as unknown as NativeBackend;
      const { binding } = backend;
      const executeOp = vi.fn(binding.executeOp);
      backend.binding = Object.create(binding, { executeOp: { value: executeOp } });
      onTestFinished(() => {
        backend.binding = binding;
      });
      for (const kind of ["binary", "numeric"] as const) {
        const covariates = [{ name: "motion", categorical: false, values: [...data.target.keys()] }];
        for (const model of TENSORFLOW)
          await fit({ ...data, kind, covariates }, model, { epochs: 1, tensorflow: "native" });
      }
      const used = executeOp.mock.calls.flatMap(([op, attributes]) => (op === "NoOp" ? [] : attributes));
      expect([...new Set(used.map(({ name }) => name))].sort()).toEqual(ATTRIBUTE_NAMES);
    },
  );
});

describe("with labels that mean nothing, and three near-identical visits a person", () => {
  const random = createRandom(2);
  const people = firstIntegers(360).map((scan) => scan / 3);
  const ages = Float64Array.from(people, random.normal);
  const data = datasetOf(
    connectomesOf(people, () => 0, random),
    "numeric",
    pick(ages, people),
    people,
  );

  test.each(MODEL_NAMES)("%s scores at chance", async (model) => {
    // Sixty test people give r a standard error of 0.13.
    expect(Math.abs((await fit(data, model, { epochs: model === "scp-gcn" ? 3 : 15 })).score)).toBeLessThan(
      0.35,
    );
  });

  test("and the same data would fool folds that ignored people", async () => {
    expect((await fit({ ...data, groups: firstIntegers(360) }, "ridge")).score).toBeGreaterThan(0.35);
  });
});

test("noise with site confounded with age gains nothing from harmonisation, which removes a site's signal", async () => {
  const random = createRandom(3);
  const people = firstIntegers(400);
  const sites = Array.from(people, (scan) => "ab"[scan % 2]);
  const ages = Float64Array.from(people, (scan) =>
    scan % 2 ? 13 + 9 * random.uniform() : 8 + 7 * random.uniform(),
  );
  const offsets = Array.from({ length: PAIRS }, random.normal);
  const scoreOnce = async (siteEffect: number, model: ModelName, harmonise: boolean) => {
    const connectomes = connectomesOf(
      people,
      (scan, pair) => siteEffect * offsets[pair] * (scan % 2),
      random,
    );
    const data: Dataset = {
      connectomes,
      scans: null,
      unified: [],
      kind: "numeric",
      target: ages,
      groups: people,
      people,
      sites,
      covariates: [],
      nuisance: [],
      settings: { recipe: "default", epochs: 20, harmonise, tensorflow: "wasm" },
    };
    return mean([(await fit(data, model, {}, 0)).score, (await fit(data, model, {}, 1)).score]);
  };
  const scoreOf = async (...setting: Parameters<typeof scoreOnce>) => {
    const scores: number[] = [];
    for (let cohort = 0; cohort < 3; cohort++) scores.push(await scoreOnce(...setting));
    return mean(scores);
  };
  for (const model of ["ridge", "joint-gcn"] as const) {
    expect(Math.abs(await scoreOf(0, model, true))).toBeLessThan(0.15);
    expect(await scoreOf(1, model, false)).toBeGreaterThan(0.5);
    expect(Math.abs(await scoreOf(1, model, true))).toBeLessThan(0.15);
  }
});
