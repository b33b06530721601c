import type { Settings } from "../import/settings.ts";

type Mode = Settings["matchIds"];

/** Under `matchIds=prefix`, `ASD129B_CCN` is the person `ASD129`. */
export function personOf(id: string, mode: Mode): string {
  return mode === "prefix" ? (/^\D*\d+/.exec(id)?.[0] ?? id) : id;
}

/** What two spellings of one id share. Leading zeros count unless the user says to match by number. */
export function idKey(id: string, mode: Mode): string {
  const number = mode === "number" ? /(\d+)\D*$/.exec(id.replace(/\.0$/, ""))?.[1] : undefined;
  return (
    number?.replace(/^0+(?=\d)/, "") ?? personOf(id, mode).normalize().toLowerCase().replace(/^sub-/, "")
  );
}

export function visitKey(visit: string): string {
  return visit.toLowerCase().replace(/^(?:ses-)?(?:0+(?=\d))?/, "");
}

/** Finds an id among `known`: exactly, or else the only one that has its key. */
export function speller(
  known: Iterable<string>,
  keyOf: (id: string) => string,
): (id: string) => string | undefined {
  const exact = new Set(known);
  const byKey = Map.groupBy(exact, keyOf);
  return (id) => {
    if (exact.has(id)) return id;
    const alike = byKey.get(keyOf(id));
    return alike?.length === 1 ? alike[0] : undefined;
  };
}
