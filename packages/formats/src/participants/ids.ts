import type { Settings } from "../import/settings.ts";

type Mode = Settings["matchIds"];

/** Under `matchIds=prefix`, `ASD129B_CCN` is the person `ASD129`. */
export function personOf(id: string, mode: Mode): string {
  return mode === "prefix" ? (/^\D*\d+/.exec(id)?.[0] ?? id) : id;
}

/** What two spellings of one id share. Leading zeros count unless the user says to match by number. */
export function idKey(id: string, mode: Mode): string {
  const number = mode === "number" ? id.replace(/\.0$/, "").match(/\d+/g)?.at(-1) : undefined;
  return (
    number?.replace(/^0+(?=\d)/, "") ?? personOf(id, mode).normalize().toLowerCase().replace(/^sub-/, "")
  );
}

export function visitKey(visit: string): string {
  return visit.toLowerCase().replace(/^(?:ses-)?(?:0+(?=\d))?/, "");
}

/** A session that was split into visits, as `ses-1_run-2`, still has one row and one age. */
export function sessionOf(visit: string): string {
  return visit.replaceAll(/(?:^|_)(?:run|dir|acq)-[^_]+/g, "");
}

/** Such as `ses-2`, `wave3` and `followup`, but not a date. */
export function soundsLater(visit: string): boolean {
  return /(?:^|\D)0*(?:[2-9]|1\d)$|follow|post/i.test(sessionOf(visit));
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
