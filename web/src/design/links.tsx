import { Anchor, Button, type ButtonProps } from "@mantine/core";
import Link from "next/link";
import type { ReactNode } from "react";

// Nothing is prefetched: the server is near, and those requests would queue ahead of the page's own queries.

export function TextLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} href={href} prefetch={false} inherit fw={500}>
      {children}
    </Anchor>
  );
}

export function LinkButton(props: ButtonProps & { href: string }): ReactNode {
  return <Button component={Link} prefetch={false} {...props} />;
}
