import type { ReactNode } from "react";
import { LinkButton } from "../design/links.tsx";
import { Empty } from "../design/states.tsx";
import { addressOf } from "../shell/addresses.ts";
import { May } from "../shell/may.tsx";

import { DemoButton } from "./demo.tsx";

export function NoStudies(): ReactNode {
  return (
    <Empty
      title="No studies yet"
      actions={
        <May as="ANALYST">
          <LinkButton href={addressOf.import()}>Import your files</LinkButton>
          <DemoButton />
        </May>
      }
    >
      Bring a folder or zip of connectivity matrices or regional time series, with a participant table.
    </Empty>
  );
}
