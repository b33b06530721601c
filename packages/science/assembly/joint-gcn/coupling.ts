// The part of the convolution that needs no graph: Z = diag(c ⊙ x) W + b, with x from the other modality.
import { addTo, expOfNegative, mulAdd, storeEight, sumLanes } from "../lanes";

/** c = sigmoid(θ + β ⊙ ρ) */
export function personalCoupling(c: usize, theta: usize, beta: usize, rho: usize, width: usize): void {
  const one = f32x4.splat(1);
  for (let at: usize = 0; at < 4 * width; at += 16) {
    const logit = mulAdd(v128.load(beta + at), v128.load(rho + at), v128.load(theta + at));
    const small = expOfNegative(f32x4.neg(f32x4.abs(logit)));
    const numerator = v128.bitselect(one, small, f32x4.gt(logit, f32x4.splat(0)));
    v128.store(c + at, f32x4.div(numerator, f32x4.add(one, small)));
  }
}

/** Adds the gradients of θ and β, given that of c, which it then clears. */
export function personalCouplingBackward(
  dTheta: usize,
  dBeta: usize,
  dC: usize,
  c: usize,
  rho: usize,
  width: usize,
): void {
  for (let at: usize = 0; at < 4 * width; at += 16) {
    const value = v128.load(c + at);
    const dLogit = f32x4.mul(v128.load(dC + at), f32x4.mul(value, f32x4.sub(f32x4.splat(1), value)));
    addTo(dTheta + at, dLogit);
    addTo(dBeta + at, f32x4.mul(dLogit, v128.load(rho + at)));
    v128.store(dC + at, f32x4.splat(0));
  }
}

/** out = input ⊙ x, for each channel. */
export function scaleRows(out: usize, input: usize, x: usize, channels: usize, width: usize): void {
  for (let channel: usize = 0; channel < channels; channel++) {
    for (let at: usize = 0; at < 4 * width; at += 32, out += 32, input += 32) {
      const factors = x + at;
      storeEight(
        out,
        f32x4.mul(v128.load(input), v128.load(factors)),
        f32x4.mul(v128.load(input, 16), v128.load(factors, 16)),
      );
    }
  }
}

/** out += input ⊙ x, for each channel. */
export function addScaledRows(out: usize, input: usize, x: usize, channels: usize, width: usize): void {
  for (let channel: usize = 0; channel < channels; channel++) {
    for (let at: usize = 0; at < 4 * width; at += 32, out += 32, input += 32) {
      const factors = x + at;
      storeEight(
        out,
        mulAdd(v128.load(input), v128.load(factors), v128.load(out)),
        mulAdd(v128.load(input, 16), v128.load(factors, 16), v128.load(out, 16)),
      );
    }
  }
}

export function couple(
  z: usize,
  w: usize,
  b: usize,
  c: usize,
  x: usize,
  channels: usize,
  width: usize,
): void {
  for (let channel: usize = 0; channel < channels; channel++) {
    const bias = v128.load32_splat(b + 4 * channel);
    for (let at: usize = 0; at < 4 * width; at += 16, z += 16, w += 16) {
      v128.store(z, mulAdd(f32x4.mul(v128.load(c + at), v128.load(x + at)), v128.load(w), bias));
    }
  }
}

/** Adds the gradients of W, b and c, given that of Z. */
export function coupleBackward(
  dW: usize,
  dB: usize,
  dC: usize,
  dZ: usize,
  w: usize,
  c: usize,
  x: usize,
  channels: usize,
  width: usize,
): void {
  for (let channel: usize = 0; channel < channels; channel++, dB += 4) {
    let total = f32x4.splat(0);
    for (let at: usize = 0; at < 4 * width; at += 16, dZ += 16, dW += 16, w += 16) {
      const gradient = v128.load(dZ);
      const weighted = f32x4.mul(gradient, v128.load(x + at));
      addTo(dW, f32x4.mul(weighted, v128.load(c + at)));
      addTo(dC + at, f32x4.mul(weighted, v128.load(w)));
      total = f32x4.add(total, gradient);
    }
    store<f32>(dB, load<f32>(dB) + sumLanes(total));
  }
}
