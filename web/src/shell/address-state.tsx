import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, useEffect } from "react";
import { guardHistory } from "./history-guard.ts";

/** Lets pages keep their state in the address. It must mount after Next's router. */
export function AddressState({ children }: { children: ReactNode }): ReactNode {
  useEffect(guardHistory, []);
  return <NuqsAdapter>{children}</NuqsAdapter>;
}
