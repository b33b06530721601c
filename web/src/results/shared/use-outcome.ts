import { useQueryState } from "nuqs";
import { useSelectedRegion } from "../../network/focus.ts";
import type { Region } from "../../network/graph.ts";

/** One of the `known` outcomes, by default the first. Selecting a region in any brain chooses it, if it is one. */
export function useOutcome(known: Set<string>, regions: Region[]): [string, (name: string) => void] {
  const [named, setNamed] = useQueryState("outcome");
  const [selected, select] = useSelectedRegion();
  const [first] = known;
  function choose(name: string): void {
    const isRegion = regions.some(({ label }) => label === name);
    select(isRegion ? name : null);
    setNamed(isRegion ? null : name);
  }
  return [[selected, named].find((name) => name !== null && known.has(name)) ?? first, choose];
}
