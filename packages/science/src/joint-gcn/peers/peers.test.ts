import * as tf from "@tensorflow/tfjs";
import { beforeAll, expect, test } from "vitest";
import { firstIntegers, type Problem } from "../../prediction/problem.ts";
import { relativeError } from "../../prediction/testing/relative-error.ts";
import { createRandom } from "../../random/random.ts";
import fixture from "./fixtures/peers.json" with { type: "json" };
import { createMatrixAutoencoder } from "./matrix-autoencoder.ts";
import { createScpGcn } from "./scp-gcn.ts";
import { type Peer, trainPeer } from "./trainer.ts";
import { unifiedNetworks } from "./unified-network.ts";

const wave = (length: number, phase = 0) => Array.from({ length }, (_, k) => Math.sin(k ** 2 * 0.37 + phase));
const rows = firstIntegers(76);
const connectomes = {
  regionCount: 16,
  count: 76,
  fc: Float32Array.from(wave(76 * 120), (value) => 0.1 + 0.1 * value),
  sc: Float32Array.from(wave(76 * 120, 1), (value) => Math.max(0, 3 * value + 1)),
};
const problem: Problem = {
  kind: "numeric",
  target: Float64Array.from(wave(76, 2), (value) => 15 + 4 * value),
  groups: rows,
  covariates: Float32Array.from(wave(76, 3)),
  train: rows.slice(0, 70),
  test: rows.slice(70),
};

function fixedStart(peer: Peer) {
  const entries = Object.entries(peer.start()).map(([name, { size, shape }]) => [
    name,
    tf.mul(0.1, tf.tensor(wave(size, name.length), shape)),
  ]);
  return Object.fromEntries(entries);
}

beforeAll(async () => {
  tf.enableProdMode();
  await tf.setBackend("cpu");
});

test("SCP-GCN's loss matches PyTorch", () => {
  const peer = createScpGcn(connectomes, problem, createRandom(1));
  const loss = tf.tidy(() => peer.loss(fixedStart(peer), rows.slice(0, 20)).dataSync());
  expect(relativeError(loss, [fixture.scpLoss])).toBeLessThan(1e-4);
});

test("Matrix-AE follows PyTorch for three full batches that go through in pieces, and frees its tensors", () => {
  const peer = createMatrixAutoencoder(connectomes, problem, createRandom(1), 3);
  const before = tf.memory().numTensors;
  const losses: number[] = [];
  const predicted = trainPeer({ ...peer, start: () => fixedStart(peer) }, problem, (_, loss) =>
    losses.push(loss),
  );
  expect(relativeError(losses, fixture.autoencoder.losses)).toBeLessThan(1e-4);
  expect(relativeError(predicted, fixture.autoencoder.predicted)).toBeLessThan(1e-4);
  expect(tf.memory().numTensors).toBe(before);
});

test("the unified networks and their PageRank match a solver with exact singular values", () => {
  for (const [setting, { edges, pageRank }] of unifiedNetworks(connectomes, 0).entries()) {
    expect.soft(relativeError(edges, fixture.unified[setting].edges)).toBeLessThan(0.01);
    expect.soft(relativeError(pageRank, fixture.unified[setting].pageRank)).toBeLessThan(0.01);
  }
});
