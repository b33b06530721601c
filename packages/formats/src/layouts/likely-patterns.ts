/** The last name with a number is taken for the id. */
const ID_AND_ENDING = /^(.*\d\d[A-Z]?)([_./-].+)$/;
const NO_SCAN = /region_(names|xyz)|phenotyp|\.json$/i;
const MOST_ENDINGS = 40;

/** Two endings as one with a `*`, where they differ in one inner word. */
function blend(first: string, second: string): string | undefined {
  const [words, others] = [first.split("_"), second.split("_")];
  const [at, ...further] = words.keys().filter((i) => words[i] !== others[i]);
  const isInner = words.length === others.length && at > 1 && at < words.length - 1;
  return isInner && further.length === 0 ? words.with(at, "*").join("_") : undefined;
}

/** Patterns that the scans among these files may follow, the commonest first. */
export function likelyPatterns(names: string[]): string[] {
  const parsed = names.map((name) => ID_AND_ENDING.exec(name)).filter((parts) => parts !== null);
  const shared = [...Map.groupBy(parsed, ([, , ending]) => ending)]
    .filter(([ending, files]) => files.length > 1 && !NO_SCAN.test(ending))
    .map(([ending, files]) => ({ ending, ids: new Set(files.map(([, id]) => id)) }))
    .sort((a, b) => b.ids.size - a.ids.size)
    .slice(0, MOST_ENDINGS);
  // Variants that nobody has both of are one kind of scan, and either alone would lose the others' people.
  const blends = shared.flatMap((first, at) =>
    shared.slice(at + 1).flatMap((second) => {
      const ending = first.ids.isDisjointFrom(second.ids) && blend(first.ending, second.ending);
      return ending ? { ending, ids: first.ids.union(second.ids) } : [];
    }),
  );
  const ranked = [...shared, ...blends].sort((a, b) => b.ids.size - a.ids.size);
  return [...new Set(ranked.map(({ ending }) => `{participant}${ending}`))];
}
