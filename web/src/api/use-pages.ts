import { parseAsArrayOf, parseAsString, useQueryState } from "nuqs";

interface Pages {
  page: number;
  after: string | undefined;
  /** Moves one page on, given where the shown one ends, or back to any earlier page. */
  turnTo(page: number, endCursor?: string): void;
}

/** Cursors only lead forwards, so the address keeps the trail of those that led here. */
export function usePages(key = "after"): Pages {
  const [trail, setTrail] = useQueryState(key, parseAsArrayOf(parseAsString).withDefault([]));
  return {
    page: trail.length,
    after: trail.at(-1),
    turnTo: (page, endCursor = "") => setTrail([...trail, endCursor].slice(0, page)),
  };
}
