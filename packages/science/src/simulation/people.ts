import type { Random } from "../random/random.ts";

export interface SimulatedVisit {
  /** Positions, counted from zero. */
  person: number;
  family: number;
  site: number;
  wave: number;
  age: number;
  sex: "female" | "male";
  group: "case" | "control";
  /** Mean framewise displacement in millimetres. Children move more, as they do in real studies. */
  motion: number;
  /** A phenotype that has nothing to do with the brain. */
  score: number;
}

export interface Enrolment {
  visitCount: number;
  siteCount: number;
  /** Years; the upper end is never reached. */
  ageRange: readonly [number, number];
  /** The chance that a person comes back after a visit, up to three visits. */
  returnRate: number;
  /** The chance that a person is the sibling of the one before. */
  siblingRate: number;
}

const MOST_VISITS = 3;

export function enrol(enrolment: Enrolment, random: Random): SimulatedVisit[] {
  const { visitCount, siteCount, ageRange, returnRate, siblingRate } = enrolment;
  const visits: SimulatedVisit[] = [];
  for (let person = 0, family = -1; visits.length < visitCount; person++) {
    if (person === 0 || random.uniform() >= siblingRate) family++;
    const sex = random.uniform() < 0.5 ? "female" : "male";
    const group = random.uniform() < 0.4 ? "case" : "control";
    const score = Math.round(100 + 15 * random.normal());
    const restlessness = 0.3 * random.normal();
    let age = ageRange[0] + random.uniform() * (ageRange[1] - ageRange[0]);
    for (let wave = 0; wave < MOST_VISITS && age < ageRange[1] && visits.length < visitCount; wave++) {
      const motion = 0.1 * Math.exp(restlessness + 0.3 * random.normal() - 0.04 * (age - 15));
      visits.push({
        person,
        family,
        site: family % siteCount,
        wave,
        age: Math.floor(100 * age) / 100,
        sex,
        group,
        motion: Math.round(1000 * motion) / 1000,
        score,
      });
      if (random.uniform() >= returnRate) break;
      age += 1.5 + random.uniform();
    }
  }
  return visits;
}
