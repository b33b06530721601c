"use client";

import { MantineProvider } from "@mantine/core";
import { useMounted } from "@mantine/hooks";
import { type ReactNode, Suspense } from "react";
import { Provider } from "urql";
import { client } from "../api/client.ts";
import { cssVariables, theme } from "../design/theme.ts";
import { PointerTip } from "../figure/tooltip.tsx";
import { AddressState } from "./address-state.tsx";
import { Masthead } from "./masthead.tsx";
import { SignedIn } from "./may.tsx";

export function Shell({ children }: { children: ReactNode }): ReactNode {
  // Pages depend on the address and the API, and neither exists when they are exported.
  const inBrowser = useMounted();
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <Masthead />
      <main id="main" className="measure">
        <Provider value={client}>
          <Suspense>
            {inBrowser && (
              <AddressState>
                <SignedIn>{children}</SignedIn>
              </AddressState>
            )}
          </Suspense>
        </Provider>
      </main>
      <PointerTip />
    </MantineProvider>
  );
}
