import { describe, expect, test } from "vitest";
import { packTriangle, pairCount } from "../../connectome/triangle.ts";
import { view, withArena } from "../../kernels/runtime.ts";
import { firstIntegers } from "../../prediction/problem.ts";
import { relativeError } from "../../prediction/testing/relative-error.ts";
import { createRandom } from "../../random/random.ts";
import { mean, pearson } from "../../statistics/descriptive.ts";
import reference from "../fixtures/case.json" with { type: "json" };
import variants from "../fixtures/variants.json" with { type: "json" };
import { buildGraph, type Modality, triangleOf } from "../graph.ts";
import { positionOf, widthOf } from "../layout.ts";
import { batchLoss } from "../loss.ts";
import { simulatePlantedCohort } from "../planted-cohort.ts";
import { packedGraphOf, prepareScans } from "../scans.ts";
import { dropoutRule, type Noise, VARIANTS } from "./architecture.ts";
import { networkKernels } from "./kernels.ts";
import { createNetwork, type Network, randomNoise } from "./network.ts";
import { createOptimiser } from "./optimiser.ts";

describe("the reference case", () => {
  const { regions, batch: count, convWidth: channels, hiddenWidth, dropout } = reference.config;
  const { inputs, weights } = reference;
  const batch = firstIntegers(count);
  const edges = (modality: Modality, squares: number[]) =>
    Float32Array.from(
      [...batch].flatMap((scan) => [
        ...packTriangle(squares.slice(scan * regions ** 2), regions, new Float64Array(pairCount(regions))),
      ]),
      modality === "fc" ? Math.atanh : Math.log1p,
    );
  const connectomes = {
    regionCount: regions,
    count,
    fc: edges("fc", reference.raw.correlation.data),
    sc: edges("sc", reference.raw.streamlines.data),
  };
  const names = {
    theta: "theta",
    W: "convolution",
    b: "convolutionBias",
    gamma: "pooledScale",
    beta: "pooledShift",
    W1: "dense",
    b1: "denseBias",
    w2: "output",
    b2: "outputBias",
    runningMean: "pooledMean",
    runningVar: "pooledVariance",
  };

  function withNetwork(rate: number, work: (network: Network) => void) {
    withArena((allocate) => {
      const network = createNetwork(
        {
          ...VARIANTS["joint-gcn"],
          regionCount: regions,
          channels,
          hiddenWidth,
          covariateCount: 1,
          dropout: rate,
        },
        {
          scans: prepareScans(connectomes),
          rho: new Float32Array(count * regions),
          covariates: Float32Array.from(inputs.scanner.data),
        },
        allocate,
      );
      network.tensors.load(
        Object.fromEntries(Object.entries(names).map(([theirs, ours]) => [ours, weights[theirs].data])),
      );
      work(network);
    });
  }

  const referenceMasks: Noise = (address, length, place) => {
    const draws = view(Int16Array, address, length);
    const draw = (keep: number) => (keep ? 32_767 : -32_768);
    if (place === "hidden") return draws.set(inputs.keepHidden.data.map(draw));
    for (let region = 0; region < regions; region++) {
      const node = (2 * place.slot + place.view) * regions + region;
      for (let channel = 0; channel < channels; channel++) {
        draws[channel * 16 + positionOf(region)] = draw(inputs.keepConv.data[node * channels + channel]);
      }
    }
  };

  test.each([
    ["fc", "F"],
    ["sc", "S"],
  ] as const)("preprocessing gives its %s graphs and features", (modality, letter) => {
    const graphs = [...batch].map((scan) =>
      buildGraph(modality, triangleOf(connectomes, modality, scan), regions),
    );
    expect(
      relativeError(
        graphs.flatMap((graph) => [...graph.adjacency]),
        inputs[`adjacency${letter}`].data,
      ),
    ).toBeLessThan(1e-6);
    expect(
      relativeError(
        graphs.flatMap((graph) => [...graph.features]),
        inputs[`feature${letter}`].data,
      ),
    ).toBeLessThan(1e-5);
  });

  test("evaluation gives its outputs", () => {
    withNetwork(dropout, (network) => {
      expect(relativeError(network.forward(batch), reference.eval.output.data)).toBeLessThan(1e-4);
    });
  });

  test.each(reference.train)(
    "$task with dropout $dropout gives its outputs, statistics and gradients",
    (run) => {
      withNetwork(run.dropout ? dropout : 0, (network) => {
        const outputs = network.forward(batch, referenceMasks);
        const { loss, gradient } = batchLoss(
          run.task === "regression" ? "numeric" : "binary",
          outputs,
          run.target.data,
        );
        network.backward(batch, gradient);
        const [values, gradients] = [network.tensors.read(), network.tensors.read("gradient")];
        expect.soft(relativeError(outputs, run.forward.output.data)).toBeLessThan(1e-4);
        expect.soft(relativeError([loss], [run.loss])).toBeLessThan(1e-4);
        for (const [theirs, ours] of Object.entries(names)) {
          const error =
            theirs in run.gradients
              ? relativeError(gradients[ours], run.gradients[theirs].data)
              : relativeError(values[ours], run.forward[theirs].data);
          expect.soft(error, theirs).toBeLessThan(1e-4);
        }
      });
    },
  );
});

test.each(variants.cases)("$name follows PyTorch for three steps of $optimiser", (expected) => {
  const batch = firstIntegers(variants.target.length);
  const [fc, sc, rho, covariates] = [variants.fc, variants.sc, variants.rho, variants.covariates].map(
    (values) => Float32Array.from(values),
  );
  const scans = prepareScans({ regionCount: variants.sizes.regionCount, count: batch.length, fc, sc });
  withArena((allocate) => {
    const architecture = { ...VARIANTS[expected.name], ...variants.sizes, covariateCount: 2, dropout: 0 };
    const network = createNetwork(architecture, { scans, rho, covariates }, allocate);
    network.tensors.load(expected.weights);
    const step = createOptimiser(network.tensors, {
      optimiser: expected.optimiser,
      weightDecay: 0.5,
      rateFactors: {},
    });
    const losses = expected.losses.map((_, index) => {
      const { loss, gradient } = batchLoss(
        "numeric",
        network.forward(batch, randomNoise(createRandom(1))),
        variants.target,
      );
      network.backward(batch, gradient);
      const gradients = network.tensors.read("gradient");
      for (const name of index === 0 ? Object.keys(expected.gradients) : []) {
        expect.soft(relativeError(gradients[name], expected.gradients[name]), name).toBeLessThan(1e-4);
      }
      step(0.01);
      return loss;
    });
    expect.soft(relativeError(losses, expected.losses)).toBeLessThan(1e-4);
    expect.soft(relativeError(network.forward(batch), expected.outputs)).toBeLessThan(1e-4);
  });
});

test.each([3, 16, 51, 101])(
  "the identity times a packed graph of %i regions is that graph in float32",
  (regionCount) => {
    const { connectomes } = simulatePlantedCohort(1, regionCount, 1);
    const { adjacency } = buildGraph("fc", connectomes.fc, regionCount);
    const packed = packedGraphOf(prepareScans(connectomes), 0);
    const width = widthOf(regionCount);
    const expected = new Float32Array(width * width);
    adjacency.forEach((value, at) => {
      expected[positionOf(Math.floor(at / regionCount)) * width + positionOf(at % regionCount)] = value;
    });
    withArena((allocate) => {
      const [graph, square, identity, panel] = [0, 1, 2, 3].map(() => allocate(expected.byteLength));
      view(Float32Array, graph, packed.length).set(packed);
      for (let i = 0; i < width; i++) view(Float32Array, identity, expected.length)[i * width + i] = 1;
      networkKernels().graphProduct(square, identity, graph, panel, width, width);
      expect(view(Float32Array, square, expected.length)).toEqual(expected);
    });
  },
);

test("dropout keeps its share, and its masks are unrelated from draw to draw and from scan to scan", () => {
  withArena((allocate) => {
    const count = 200_000;
    const draws = allocate(2 * count);
    const noise = randomNoise(createRandom(1));
    const [first, second] = [0, 1].map(() => {
      noise(draws, count, "hidden");
      return Array.from(view(Int16Array, draws, count), (draw) =>
        Number(draw >= dropoutRule(0.3, noise).threshold),
      );
    });
    expect(mean(first)).toBeCloseTo(0.7, 2);
    expect(Math.abs(pearson(first, second))).toBeLessThan(0.01);
    for (const lag of [1, 2, 8, 80])
      expect(Math.abs(pearson(first.slice(lag), first.slice(0, -lag)))).toBeLessThan(0.01);
  });
});
