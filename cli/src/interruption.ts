const interrupted = new AbortController();
let listening = false;

/**
 * Aborts on Ctrl-C or SIGTERM. Once a command has asked for it, those no longer end the process, and the
 * command must wind down by itself.
 */
export function interruption(): AbortSignal {
  if (!listening) {
    listening = true;
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => interrupted.abort());
  }
  return interrupted.signal;
}

export function wasInterrupted(): boolean {
  return interrupted.signal.aborted;
}

export function untilInterrupted(): Promise<void> {
  const signal = interruption();
  return new Promise((resolve) =>
    signal.aborted ? resolve() : signal.addEventListener("abort", () => resolve()),
  );
}
