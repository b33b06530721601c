"use client";

import type { ReactNode } from "react";
import { Page } from "../design/layout.tsx";
import { Problem } from "../design/states.tsx";

export default function ErrorPage({ error, reset }: { error: Error; reset: () => void }): ReactNode {
  return (
    <Page title="This page could not be shown" lead="Your studies and runs are not affected.">
      <Problem onRetry={reset}>{error.message}</Problem>
    </Page>
  );
}
