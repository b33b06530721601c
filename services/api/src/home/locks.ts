import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";

/** The operating system releases these locks when their process ends, however it ends. */
export interface Lock {
  release(): void;
}

function tryFile(file: string, shared: boolean): Lock | null {
  const descriptor = openSync(file, "a+", 0o600);
  if (tryLock(descriptor, { shared })) return { release: () => closeSync(descriptor) };
  closeSync(descriptor);
  return null;
}

/** Held by the one process that runs the home's server or works on its files. */
export function tryLockHome(home: string): Lock | null {
  return tryFile(join(home, "server.lock"), false);
}

/** Shared by commands that use another command's server, which takes it alone before it stops. */
export function tryLockGuests(home: string, as: "guest" | "host"): Lock | null {
  return tryFile(join(home, "guests.lock"), as === "guest");
}
