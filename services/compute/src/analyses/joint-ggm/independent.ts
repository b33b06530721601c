import type { Random } from "@commissure/science/random/random";

/**
 * Keeps one candidate of each unit, such as a person. Units with the fewest groups to choose from go first,
 * and each joins the smallest group that it can, so that the groups come out as even as the visits allow.
 */
export function onePerUnit<Candidate extends { group: number }>(
  candidates: Candidate[],
  unitOf: (candidate: Candidate) => string,
  random: Random,
): Set<Candidate> {
  const units = [...Map.groupBy(random.shuffle([...candidates]), unitOf).values()]
    .map((options) => ({ options, choices: new Set(options.map(({ group }) => group)).size }))
    .sort((a, b) => a.choices - b.choices);
  const sizes: number[] = [];
  const sizeOf = ({ group }: Candidate): number => sizes[group] ?? 0;
  const kept = new Set<Candidate>();
  for (const { options } of units) {
    const chosen = options.reduce((best, option) => (sizeOf(option) < sizeOf(best) ? option : best));
    sizes[chosen.group] = sizeOf(chosen) + 1;
    kept.add(chosen);
  }
  return kept;
}
