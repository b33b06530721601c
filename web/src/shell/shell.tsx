"use client";

import { MantineProvider } from "@mantine/core";
import { useMounted } from "@mantine/hooks";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, Suspense } from "react";
import { Provider } from "urql";
import { client } from "../api/client.ts";
import { cssVariables, theme } from "../design/theme.ts";
import { PointerTip } from "../figure/tooltip.tsx";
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
            <NuqsAdapter>{inBrowser && <SignedIn>{children}</SignedIn>}</NuqsAdapter>
          </Suspense>
        </Provider>
      </main>
      <PointerTip />
    </MantineProvider>
  );
}
