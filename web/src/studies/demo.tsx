import { Button, Group, Loader, Text } from "@mantine/core";
import { useRouter } from "next/navigation";
import { type ReactNode, useSyncExternalStore } from "react";
import { graphql } from "../api/graphql.ts";
import { reloadAll } from "../api/loaded.tsx";
import { request } from "../api/request.ts";
import { Confirm } from "../design/confirm.tsx";
import { Problem } from "../design/states.tsx";
import { createStore } from "../design/store.ts";
import { May } from "../shell/may.tsx";

const CREATE = graphql(`mutation CreateDemo { createDemo { id } }`);
const REMOVE = graphql(`mutation RemoveDemo { removeDemo }`);
const REFRESH_MS = 2000;

/** Outlives the button, which goes as soon as the first study appears. */
const making = createStore<{ busy: boolean; error?: string }>({ busy: false });

async function makeDemo(): Promise<void> {
  making.set({ busy: true });
  const refresher = setInterval(() => location.pathname === "/" && reloadAll(), REFRESH_MS);
  const error = await request(CREATE, {}).then(
    () => undefined,
    (failure: Error) => failure.message,
  );
  clearInterval(refresher);
  making.set({ busy: false, error });
}

export function DemoButton(): ReactNode {
  const router = useRouter();
  const { busy } = useSyncExternalStore(making.subscribe, making.get);
  return (
    <Button
      variant="default"
      loading={busy}
      onClick={() => {
        makeDemo();
        router.push("/");
      }}
    >
      Try the simulated demo
    </Button>
  );
}

export function DemoNotice({ exists }: { exists: boolean }): ReactNode {
  const { busy, error } = useSyncExternalStore(making.subscribe, making.get);
  if (error)
    return (
      <Problem title="The demo could not be made" onRetry={makeDemo}>
        {error}
      </Problem>
    );
  if (busy) {
    return (
      <Group gap="xs" role="status">
        <Loader size={14} />
        <Text size="sm">
          Simulating two studies and running each analysis on them. This takes about a minute.
        </Text>
      </Group>
    );
  }
  return (
    exists && (
      <Group gap="sm">
        <Text size="sm" c="dimmed">
          The demo's studies are simulated, with planted effects. They say nothing about real brains.
        </Text>
        <May as="ADMIN">
          <Confirm
            label="Remove the demo"
            size="compact-sm"
            question="Remove the demo?"
            onConfirm={() => request(REMOVE, {})}
          >
            Its studies go, with every cohort and run that drew on them. Your own studies stay.
          </Confirm>
        </May>
      </Group>
    )
  );
}
