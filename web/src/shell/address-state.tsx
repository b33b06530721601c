import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, useEffect } from "react";

/**
 * Next hears of each change to the address, renders it at leisure and then writes it again, with its own state.
 * On a busy page that puts an older address over a newer one, and the next change builds on it.
 * So Next may replace an entry's state and never its address, which also rules out `router.replace`.
 */
function keepNewestAddress(): () => void {
  const { replaceState } = history;
  history.replaceState = (state, unused, url) =>
    replaceState.call(history, state, unused, state === null ? url : null);
  return () => {
    history.replaceState = replaceState;
  };
}

/** Lets pages keep their state in the address. Mount it after Next's router, whose own wrapper adds state to every write. */
export function AddressState({ children }: { children: ReactNode }): ReactNode {
  useEffect(keepNewestAddress, []);
  return <NuqsAdapter>{children}</NuqsAdapter>;
}
