import { Button, type ButtonProps, Group, Modal, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Problem } from "./states.tsx";
import { useAction } from "./use-action.ts";

interface ConfirmProps extends ButtonProps {
  label: string;
  question: string;
  /** What will be lost. */
  children: ReactNode;
  onConfirm: () => Promise<unknown>;
}

/** A button for something that cannot be undone. */
export function Confirm({ label, question, children, onConfirm, ...button }: ConfirmProps): ReactNode {
  const [asking, ask] = useState(false);
  const action = useAction(() => onConfirm().then(() => ask(false)));
  return (
    <>
      <Button variant="default" {...button} onClick={() => ask(true)}>
        {label}
      </Button>
      {asking && (
        <Modal opened onClose={() => ask(false)} title={question}>
          <Stack>
            <Text size="sm">{children} This cannot be undone.</Text>
            <Problem>{action.error}</Problem>
            <Group justify="flex-end">
              <Button variant="default" data-autofocus onClick={() => ask(false)}>
                Keep
              </Button>
              <Button color="red.9" loading={action.busy} onClick={() => action.start()}>
                {label}
              </Button>
            </Group>
          </Stack>
        </Modal>
      )}
    </>
  );
}
