import type { ReactNode } from "react";
import { Page } from "./layout.tsx";
import { Empty } from "./states.tsx";

export function Missing({ what }: { what: string }): ReactNode {
  return (
    <Page title="Not found" parent={{ label: "Studies", href: "/" }}>
      <Empty title={`There is no such ${what}`}>
        It may have been deleted, the address may be incomplete, or you may not have access to it.
      </Empty>
    </Page>
  );
}
