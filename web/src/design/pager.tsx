import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatNumber } from "./format.ts";

interface PagerProps {
  /** From 0. */
  page: number;
  size: number;
  total: number;
  onChange: (page: number) => void;
}

export function Pager({ page, size, total, onChange }: PagerProps): ReactNode {
  if (total <= size && page === 0) return null;
  const last = Math.min(total, (page + 1) * size);
  return (
    <Group justify="flex-end" gap="xs" mt="xs">
      <Text size="sm" c="dimmed" className="numeric">
        {formatNumber(page * size + 1)}–{formatNumber(last)} of {formatNumber(total)}
      </Text>
      <Button variant="default" size="xs" disabled={page === 0} onClick={() => onChange(page - 1)}>
        Previous
      </Button>
      <Button variant="default" size="xs" disabled={last >= total} onClick={() => onChange(page + 1)}>
        Next
      </Button>
    </Group>
  );
}
