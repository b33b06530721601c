import { Alert, Button, Group, Stack, Text, Title } from "@mantine/core";
import { IconAlertTriangle, IconInfoCircle } from "@tabler/icons-react";
import type { ReactNode } from "react";

export function Problem(props: { title?: string; onRetry?: () => void; children: ReactNode }): ReactNode {
  if (!props.children) return null;
  return (
    <Alert bg="var(--problem)" title={props.title} icon={<IconAlertTriangle />} className="notice">
      {props.children}
      {props.onRetry && (
        <Button variant="default" size="xs" ml="md" onClick={props.onRetry}>
          Try again
        </Button>
      )}
    </Alert>
  );
}

/** Something to know before trusting a result. */
export function Caution({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <Alert bg="var(--caution)" role="note" title={title} icon={<IconInfoCircle />} className="notice">
      {children}
    </Alert>
  );
}

/** Says why a place is empty, and offers the next step. */
export function Empty(props: { title: string; children: ReactNode; actions?: ReactNode }): ReactNode {
  return (
    <Stack align="center" gap="xs" py={56} px="md" className="empty">
      <Title order={2}>{props.title}</Title>
      <Text c="dimmed" ta="center" maw={560}>
        {props.children}
      </Text>
      {props.actions && <Group mt="sm">{props.actions}</Group>}
    </Stack>
  );
}
