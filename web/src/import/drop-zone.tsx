import { Button, Group, Stack, Text } from "@mantine/core";
import { type FileWithPath, fromEvent } from "file-selector";
import { type ChangeEvent, type DragEvent, type ReactNode, useRef, useState } from "react";
import { counted } from "../design/format.ts";
import { Problem } from "../design/states.tsx";
import { useAction } from "../design/use-action.ts";
import { type Dropped, nameDropped } from "./dropped-files.ts";

interface DropZoneProps {
  /** The files so far. */
  names: string[];
  onAdd: (dropped: Dropped) => void;
  onClear: () => void;
}

export function DropZone({ names, onAdd, onClear }: DropZoneProps): ReactNode {
  const folderInput = useRef<HTMLInputElement>(null);
  const fileInput = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const take = useAction(async (event: DragEvent | ChangeEvent) => {
    const dropped = await nameDropped((await fromEvent(event)) as FileWithPath[]);
    // Otherwise choosing a corrected file of the same name would not count as a change.
    if (event.target instanceof HTMLInputElement) event.target.value = "";
    if (dropped.files.length === 0) throw new Error("There were no files in that.");
    onAdd(dropped);
  });
  return (
    <>
      <Stack
        className="drop-zone"
        data-over={isOver || undefined}
        align="center"
        gap={6}
        py={names.length > 0 ? "md" : 56}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          take.start(event);
        }}
      >
        <Text fw={600}>
          {names.length > 0 ? counted(names.length, "file") : "Drop a folder or a zip here"}
        </Text>
        <Text size="sm" c="dimmed" ta="center" maw={680} style={{ overflowWrap: "anywhere" }}>
          {names.length > 0
            ? `Such as ${names[Math.floor(names.length / 2)]}. Drop more to add them, such as a participant table or an atlas table.`
            : "Results of XCP-D, QSIRecon or CONN, a manifest with its files, or any matrices and time series with a participant table. Only the files that the import needs are sent to Commissure."}
        </Text>
        <Group gap="xs" mt={4}>
          <Button variant="default" loading={take.busy} onClick={() => folderInput.current?.click()}>
            Choose a folder
          </Button>
          <Button variant="default" onClick={() => fileInput.current?.click()}>
            Choose files or a zip
          </Button>
          {names.length > 0 && (
            <Button variant="subtle" onClick={onClear}>
              Start again
            </Button>
          )}
        </Group>
        <input
          ref={folderInput}
          hidden
          type="file"
          aria-label="Folder"
          {...{ webkitdirectory: "" }}
          onChange={take.start}
        />
        <input ref={fileInput} hidden type="file" aria-label="Files" multiple onChange={take.start} />
      </Stack>
      <Problem>{take.error}</Problem>
    </>
  );
}
