/**
 * Next hears of each change to the address, and renders it at leisure. Two things then go wrong on a busy page:
 * - Next writes that address again, over a newer one, and the next change builds on it.
 * - A change that was still waiting cancels the link that the user has since clicked.
 * Next's own writes carry a state, and it ignores those. The pages' writes carry none.
 */

let destination: string | null = null;

export function noteNavigation(url: string, type: "push" | "replace" | "traverse"): void {
  destination = type === "traverse" ? null : new URL(url, location.href).href;
}

/** Call it after Next has wrapped the history. It rules out `router.replace`. Returns the way to undo it. */
export function guardHistory(): () => void {
  const { pushState, replaceState } = history;
  history.pushState = (state, unused, url) => {
    destination = null;
    pushState.call(history, state, unused, url);
  };
  history.replaceState = (state, unused, url) => {
    if (location.href === destination) destination = null;
    if (state) replaceState.call(history, state, unused);
    else replaceState.call(history, destination ? history.state : null, unused, url);
  };
  return () => void Object.assign(history, { pushState, replaceState });
}
