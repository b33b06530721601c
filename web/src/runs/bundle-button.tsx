import { Button, Checkbox, Group, Modal, Stack, Text } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { Problem } from "../design/states.tsx";
import { useAction } from "../design/use-action.ts";
import { download, fileStem } from "../figure/download.ts";
import { makeBundle } from "./bundle.ts";
import type { Run } from "./run.ts";

export function BundleButton({ run }: { run: Run }): ReactNode {
  const [asking, ask] = useState(false);
  return (
    <>
      <Button leftSection={<IconDownload size={16} />} onClick={() => ask(true)}>
        Download bundle
      </Button>
      {asking && <BundleDialog run={run} onClose={() => ask(false)} />}
    </>
  );
}

function BundleDialog({ run, onClose }: { run: Run; onClose: () => void }): ReactNode {
  const [withIndividuals, setWithIndividuals] = useState(false);
  const save = useAction(async () => {
    download(`${fileStem(run.title)}.zip`, await makeBundle(run.id, withIndividuals));
    onClose();
  });
  return (
    <Modal opened onClose={onClose} title="Download this run">
      <Stack>
        <Text size="sm">
          One zip with the figures as this page now shows them and their captions, the tables, the networks,
          the exclusion flow, the settings, and a methods paragraph with its references.
        </Text>
        <Checkbox
          label="Include individuals"
          description="Adds the tables and figures that show single participants."
          checked={withIndividuals}
          onChange={(event) => setWithIndividuals(event.currentTarget.checked)}
        />
        <Problem>{save.error}</Problem>
        <Group justify="flex-end">
          <Button loading={save.busy} onClick={() => save.start()} data-autofocus>
            Download
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
