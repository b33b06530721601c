import type { Stage } from "./context.ts";
import type { CurvePoint } from "./task.ts";

export interface Progress {
  fraction: number;
  stage: string;
  secondsLeft: number | null;
  /** The curve points reported since the last progress was taken. */
  points: CurvePoint[];
}

/** Before this much is done, an estimate of the time left would mostly measure start-up. */
const LEAST_FRACTION_FOR_ESTIMATE = 0.02;
/** The rest is writing the result. */
const MOST_FRACTION = 0.99;

export interface ChunkMeter {
  advance(chunk: number, fraction: number, points?: CurvePoint[]): void;
  /** For a chunk that was finished before a restart: it took no time now. */
  skip(chunk: number): void;
}

/** Adds up the progress of a job's chunks. */
export class ProgressMeter {
  #stage = "Starting";
  #worked = 0;
  #skipped = 0;
  #workStartedAt: number | undefined;
  #points: CurvePoint[] = [];

  announce(label: string): void {
    this.#stage = label;
  }

  startStage({ label, share }: Stage, chunkCount: number): ChunkMeter {
    this.announce(label);
    this.#workStartedAt ??= performance.now();
    const done = new Float64Array(chunkCount);
    return {
      advance: (chunk, fraction, points = []) => {
        const gain = Math.max(0, Math.min(1, fraction) - done[chunk]);
        done[chunk] += gain;
        this.#worked += (share * gain) / chunkCount;
        this.#points.push(...points);
      },
      skip: (chunk) => {
        done[chunk] = 1;
        this.#skipped += share / chunkCount;
      },
    };
  }

  take(): Progress {
    const fraction = Math.min(MOST_FRACTION, this.#worked + this.#skipped);
    const seconds = (performance.now() - (this.#workStartedAt ?? 0)) / 1000;
    const secondsLeft =
      this.#worked < LEAST_FRACTION_FOR_ESTIMATE ? null : (seconds * (1 - fraction)) / this.#worked;
    return { fraction, stage: this.#stage, secondsLeft, points: this.#points.splice(0) };
  }
}
