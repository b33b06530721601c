import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { PanelTitle } from "../../figure/legends.tsx";

/** One titled part of a figure. */
export function Panel({
  title,
  subtitle,
  children,
}: {
  title: string;
  subtitle?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack gap={4}>
      <PanelTitle text={title} detail={subtitle} />
      {children}
    </Stack>
  );
}

/** Stands in for a figure that has nothing to show, and says why. */
export function Nothing({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack className="empty" justify="center" p="xl">
      <Text size="sm" c="dimmed" ta="center" maw={720} mx="auto">
        {children}
      </Text>
    </Stack>
  );
}
