import type { Modality } from "../graph.ts";
import type { Scans } from "../scans.ts";

/** Joint-GCN and the models that share its layers. */
export interface Variant {
  modalities: Modality[];
  /** `regional` joins each region to itself in the other modality, and `all-pairs` to every region. */
  coupling: "none" | "regional" | "all-pairs";
  /** MV-GCN: weights of its own for each modality, and batch normalisation per region before SELU. */
  multiView: boolean;
  hiddenActivation: "relu" | "selu";
}

export const VARIANTS = {
  "joint-gcn": { modalities: ["fc", "sc"], coupling: "regional", multiView: false, hiddenActivation: "relu" },
  "all-pairs": {
    modalities: ["fc", "sc"],
    coupling: "all-pairs",
    multiView: false,
    hiddenActivation: "relu",
  },
  "mv-gcn": { modalities: ["fc", "sc"], coupling: "none", multiView: true, hiddenActivation: "selu" },
  "gcn-fc": { modalities: ["fc"], coupling: "none", multiView: false, hiddenActivation: "selu" },
  "gcn-sc": { modalities: ["sc"], coupling: "none", multiView: false, hiddenActivation: "selu" },
} satisfies Record<string, Variant>;

export interface Architecture extends Variant {
  regionCount: number;
  /** The convolution's width, a multiple of 4. */
  channels: number;
  hiddenWidth: number;
  covariateCount: number;
  dropout: number;
  /** Starts running statistics at the first batch's. From the usual 0 and 1 they need 150 steps to settle. */
  quickStatistics?: boolean;
}

export const PUBLISHED_SIZES = { channels: 40, hiddenWidth: 128, dropout: 0.3 };

/** The most scans that one pass takes. */
export const BATCH_SIZE = 64;

export interface NetworkInputs {
  scans: Scans;
  /** By scan: each region's standardised descriptive coupling. Zeros give the paper's one c for everyone. */
  rho: Float32Array;
  /** By scan: the values that join the last layer. */
  covariates: Float32Array;
}

/**
 * Fills `count` signed 16-bit draws for the dropout of one graph of the batch, or of the hidden layer.
 * Low draws are dropped. A pass without one runs in evaluation mode.
 */
export type Noise = (draws: number, count: number, place: { slot: number; view: number } | "hidden") => void;

const KEEP_ALL = -32_768;

/** The lowest draw that is kept, and the factor that makes up for the others. */
export function dropoutRule(dropout: number, noise?: Noise): { threshold: number; gain: number } {
  const rate = noise ? dropout : 0;
  return { threshold: KEEP_ALL + Math.round(rate * 65_536), gain: 1 / (1 - rate) };
}
