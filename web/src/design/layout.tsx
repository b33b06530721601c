import { Anchor, Group, Stack, Text, Title } from "@mantine/core";
import Link from "next/link";
import type { ReactNode } from "react";

interface PageProps {
  title: string;
  /** The list that this page belongs to. */
  parent?: { label: string; href: string };
  badges?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, parent, badges, lead, actions, children }: PageProps): ReactNode {
  return (
    <Stack gap="lg">
      <title>{`${title} · Commissure`}</title>
      <Group justify="space-between" align="flex-end" wrap="nowrap">
        <div style={{ minWidth: 0 }}>
          {parent && (
            <Anchor component={Link} prefetch={false} href={parent.href} size="sm">
              ← {parent.label}
            </Anchor>
          )}
          <Group gap="sm">
            <Title order={1}>{title}</Title>
            {badges}
          </Group>
          {lead && (
            <Text c="dimmed" component="div" mt={2}>
              {lead}
            </Text>
          )}
        </div>
        <Group gap="xs" wrap="nowrap" style={{ flexShrink: 0 }}>
          {actions}
        </Group>
      </Group>
      {children}
    </Stack>
  );
}

interface SectionProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, lead, actions, children }: SectionProps): ReactNode {
  return (
    <Stack component="section" gap="sm">
      <Group justify="space-between" align="flex-end">
        <div>
          <Title order={2}>{title}</Title>
          {lead && (
            <Text c="dimmed" size="sm" maw={820}>
              {lead}
            </Text>
          )}
        </div>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  );
}

/** Equal columns, as many as fit with each at least `min` pixels wide. */
export function Columns({ min = 420, children }: { min?: number; children: ReactNode }): ReactNode {
  return (
    <div
      className="columns"
      style={{ gridTemplateColumns: `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))` }}
    >
      {children}
    </div>
  );
}

/** A row of controls that stays in view above the figures that it steers. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group className="toolbar" justify="space-between">
      {children}
    </Group>
  );
}

export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
