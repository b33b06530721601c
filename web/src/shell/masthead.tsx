import { ActionIcon, Anchor, Group, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { IconContrast } from "@tabler/icons-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

const PLACES = [
  { label: "Studies", href: "/", owns: /^\/($|study|import)/ },
  { label: "Cohorts", href: "/cohorts/", owns: /^\/cohort/ },
  { label: "Explorer", href: "/explorer/", owns: /^\/explorer/ },
  { label: "Runs", href: "/runs/", owns: /^\/run/ },
];

export function Masthead(): ReactNode {
  const path = usePathname();
  const { setColorScheme } = useMantineColorScheme();
  const scheme = useComputedColorScheme();
  return (
    <header className="masthead">
      <Group className="measure" gap={36} wrap="nowrap">
        <Anchor href="#main" className="skip-link">
          Skip to the content
        </Anchor>
        <Link prefetch={false} href="/" className="wordmark">
          <img src="/icon.svg" alt="" width={26} height={26} />
          Commissure
        </Link>
        <Group component="nav" aria-label="Main" gap={24} flex={1} wrap="nowrap">
          {PLACES.map(({ label, href, owns }) => (
            <Link prefetch={false} key={href} href={href} aria-current={owns.test(path) ? "page" : undefined}>
              {label}
            </Link>
          ))}
        </Group>
        <Group gap="md" wrap="nowrap">
          <Anchor href="/graphiql" size="sm" c="dimmed">
            GraphQL
          </Anchor>
          <ActionIcon
            variant="default"
            aria-label="Switch between light and dark"
            onClick={() => setColorScheme(scheme === "dark" ? "light" : "dark")}
          >
            <IconContrast size={16} />
          </ActionIcon>
        </Group>
      </Group>
    </header>
  );
}
