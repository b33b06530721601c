import { Anchor, Button, type ButtonProps } from "@mantine/core";
import Link from "next/link";
import type { ReactNode } from "react";

export function TextLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  // Prefetching would ask for the same page once for every row of a table.
  return (
    <Anchor component={Link} href={href} prefetch={false} inherit fw={500}>
      {children}
    </Anchor>
  );
}

export function LinkButton(props: ButtonProps & { href: string }): ReactNode {
  return <Button component={Link} {...props} />;
}
