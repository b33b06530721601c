import { createRandom, type Random } from "../random/random.ts";
import { buildAnatomy } from "./anatomy.ts";
import { matrixSimulator, type Variation } from "./matrices.ts";
import { type Enrolment, enrol, type SimulatedVisit } from "./people.ts";
import type { SimulatedRegion } from "./regions.ts";
import { signalSimulator } from "./signals.ts";
import { plantTruth, type Truth } from "./truth.ts";

export interface StudyDesign extends Partial<Enrolment> {
  regions: readonly SimulatedRegion[];
  visitCount: number;
  /** Chooses the people and their noise. */
  seed: number;
  /** Chooses the anatomy and the planted effects. Studies that share it, as they do by default, replicate. */
  truthSeed?: number;
  frames?: number;
}

/**
 * Each scan is made on request from the visit's position, in any order, and nothing is kept. FC is drawn from
 * its own model and is not the correlation of the time series.
 */
export interface SimulatedStudy {
  truth: Truth;
  visits: SimulatedVisit[];
  sc(visit: number): Float32Array;
  fc(visit: number): Float32Array;
  /** Frames × regions. */
  timeseries(visit: number): Float32Array;
  /** One value per region, like a task contrast. */
  regional(visit: number): Float32Array;
}

const STREAM = { anatomy: 0, people: 1, sc: 2, fc: 3, timeseries: 4, regional: 5 };

/** A simulated adolescent study with known developmental effects. */
export function simulateStudy(design: StudyDesign): SimulatedStudy {
  const { regions, visitCount, seed, truthSeed = 0, frames = 150 } = design;
  const { siteCount = 3, ageRange = [8, 23], returnRate = 0.25, siblingRate = 0.15 } = design;
  const shared = createRandom(truthSeed, STREAM.anatomy);
  const anatomy = buildAnatomy(regions, shared);
  const truth = plantTruth(anatomy, shared);
  const enrolment = { visitCount, siteCount, ageRange, returnRate, siblingRate };
  const visits = enrol(enrolment, createRandom(seed, STREAM.people));
  const matrices = matrixSimulator(anatomy, truth);
  const signals = signalSimulator(anatomy, truth);
  const ownRandom = (stream: number, index: number): Random => createRandom(seed, stream, 0, index);
  const variation = (stream: number, index: number): Variation => ({
    visit: ownRandom(stream, index),
    person: createRandom(seed, stream, 1, visits[index].person),
    family: createRandom(seed, stream, 2, visits[index].family),
    site: createRandom(seed, stream, 3, visits[index].site),
  });
  return {
    truth,
    visits,
    sc: (index) => matrices.sc(visits[index], variation(STREAM.sc, index)),
    fc: (index) => matrices.fc(visits[index], variation(STREAM.fc, index)),
    timeseries: (index) => signals(visits[index].age, frames, ownRandom(STREAM.timeseries, index)),
    regional: (index) => signals(visits[index].age, 1, ownRandom(STREAM.regional, index)),
  };
}
