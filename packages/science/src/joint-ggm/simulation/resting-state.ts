import { correlateSeries } from "../../connectome/correlation.ts";
import { pairCount, pairEnds } from "../../connectome/triangle.ts";
import { addScaled, dot } from "../../linalg/orthonormal.ts";
import type { Random } from "../../random/random.ts";
import { autocorrelationTime, type Scans } from "../participants/plan.ts";
import { personalSampler } from "./graphs.ts";

/** Scans that are hard in the ways of real ones: short, band-passed, and from a graph with many weak edges. */

const SECONDS_PER_FRAME = 2;
const BAND_HERTZ = { from: 0.01, to: 0.1 };
const FEWEST_FRAMES = 78;
const MOST_FRAMES = 246;

/**
 * Regions on a ring, joined strongly to their neighbours and weakly to others. Where most of the weak edges are
 * `positive`, the regions share a global signal.
 */
export function brainLikeGraph(
  regionCount: number,
  density: number,
  positive: number,
  random: Random,
): Float64Array {
  const { source, target } = pairEnds(regionCount);
  return new Float64Array(pairCount(regionCount)).map((_, pair) => {
    const steps = target[pair] - source[pair];
    const distance = Math.min(steps, regionCount - steps);
    if (distance <= 2) return -1.5 * random.uniform() - 0.5;
    if (random.uniform() > density - 4 / (regionCount - 1)) return 0;
    return (random.uniform() < positive ? -1 : 1) * (0.2 + 0.5 * random.uniform());
  });
}

/** A frames × regions series whose power falls with frequency, and is zero outside the band. */
function bandPassed(draw: () => Float64Array, regionCount: number, frames: number): Float64Array[] {
  const series = Array.from({ length: frames }, () => new Float64Array(regionCount));
  const seconds = frames * SECONDS_PER_FRAME;
  for (let cycles = Math.ceil(BAND_HERTZ.from * seconds); cycles <= BAND_HERTZ.to * seconds; cycles++) {
    const amplitude = (cycles / seconds + BAND_HERTZ.from) ** -0.5;
    for (const wave of [Math.sin, Math.cos]) {
      const pattern = draw();
      for (const [frame, values] of series.entries()) {
        addScaled(values, amplitude * wave((2 * Math.PI * cycles * frame) / frames), pattern);
      }
    }
  }
  return series;
}

/** Regresses a weighted mean of the regions out of each. */
function regressGlobalSignal(series: Float64Array[], volumes: Float64Array): void {
  const signal = Float64Array.from(series, (values) => dot(values, volumes));
  const squares = dot(signal, signal);
  const slopes = new Float64Array(volumes.length);
  for (const [frame, values] of series.entries()) addScaled(slopes, signal[frame] / squares, values);
  for (const [frame, values] of series.entries()) addScaled(values, -signal[frame], slopes);
}

/** One scan from each of these graphs. */
export function simulateRestingState(
  graphs: Float64Array[],
  regionCount: number,
  withoutGlobalSignal: boolean,
  random: Random,
): Scans {
  const varied = (values: Float64Array, spread: number): Float64Array =>
    values.map((value) => value * Math.exp(spread * random.normal()));
  const volumes = varied(new Float64Array(regionCount).fill(1), 0.4);
  const scans: Scans = { correlations: [], independentFrames: [], fewestFrames: FEWEST_FRAMES };
  for (const graph of graphs) {
    const frames = FEWEST_FRAMES + random.below(MOST_FRAMES - FEWEST_FRAMES + 1);
    const draw = personalSampler(graph, regionCount, random);
    const rows = bandPassed(() => draw(random), regionCount, frames);
    if (withoutGlobalSignal) regressGlobalSignal(rows, varied(volumes, 0.2));
    const series = new Float32Array(frames * regionCount);
    for (const [frame, values] of rows.entries()) series.set(values, frame * regionCount);
    scans.correlations.push(correlateSeries(series, regionCount));
    scans.independentFrames.push((frames - 1) / autocorrelationTime(series, regionCount));
  }
  return scans;
}

/** Scans in random order from two sites, of which one, with this share of the people, regressed the signal out. */
export function simulateMixedCohort(
  graph: Float64Array,
  regionCount: number,
  people: number,
  regressedShare: number,
  random: Random,
): { scans: Scans; site: string[] } {
  const regressed = Math.round(regressedShare * people);
  const sites = [regressed, people - regressed].map((count, at) =>
    simulateRestingState(new Array(count).fill(graph), regionCount, at === 0, random),
  );
  const order = random.shuffle([...new Array(people).keys()]);
  const correlations = sites.flatMap((own) => own.correlations);
  const frames = sites.flatMap((own) => own.independentFrames);
  return {
    scans: {
      correlations: order.map((person) => correlations[person]),
      independentFrames: order.map((person) => frames[person]),
      fewestFrames: FEWEST_FRAMES,
    },
    site: order.map((person) => (person < regressed ? "regressed" : "as recorded")),
  };
}
