import type { NamedFile } from "@commissure/formats/import/files";
import { Button, Group, Progress, Stack, Text } from "@mantine/core";
import { useRouter } from "next/navigation";
import { useQueryState } from "nuqs";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { request } from "../api/request.ts";
import { counted } from "../design/format.ts";
import { Page } from "../design/layout.tsx";
import { Problem } from "../design/states.tsx";
import { useAction } from "../design/use-action.ts";
import { FollowedJob } from "../jobs/job.tsx";
import { succeeded } from "../jobs/succeeded.ts";
import { addressOf } from "../shell/addresses.ts";
import { DropZone } from "./drop-zone.tsx";
import type { Dropped } from "./dropped-files.ts";
import { inFormWords, settingsNamedIn } from "./hints.ts";
import { type ImportChoices, ImportForm } from "./import-form.tsx";
import { PREVIEW, type Preview, PreviewReport } from "./preview.tsx";
import { Upload } from "./upload.ts";

interface Checked {
  id: string;
  preview: Preview;
  /** What was checked. Only while nothing has changed since may it be committed. */
  choices: ImportChoices;
  upload: Upload;
}

export function ImportPage(): ReactNode {
  const router = useRouter();
  const [name] = useQueryState("name");
  const blank: ImportChoices = {
    study: name ?? "",
    atlas: null,
    participants: null,
    path: null,
    settings: {},
  };
  const [files, setFiles] = useState<NamedFile[]>([]);
  const [choices, setChoices] = useState(blank);
  const [checked, setChecked] = useState<Checked>();
  const [step, setStep] = useState<{ sent: number } | { job: string }>({ sent: 0 });
  const names = useMemo(() => files.map((file) => file.name), [files]);
  const upload = useMemo(() => new Upload(files), [files]);
  useEffect(() => () => upload.discard(), [upload]);
  const isCurrent = checked?.choices === choices && checked.upload === upload;
  const ready = isCurrent && checked.preview.ready ? checked : undefined;

  async function check(): Promise<void> {
    setStep({ sent: 0 });
    const { study, settings, ...named } = choices;
    const given = Object.fromEntries(Object.entries(settings).filter(([, value]) => value.trim() !== ""));
    const id = await upload.preview(study, { ...named, settings: given }, (sent) => setStep({ sent }));
    setStep({ job: id });
    await succeeded(id);
    setChecked({ id, preview: (await request(PREVIEW, { id })).importPreview, choices, upload });
  }

  async function commit({ id, preview }: Checked): Promise<void> {
    const job = await upload.commit(id);
    setStep({ job });
    await succeeded(job);
    // The import goes on if the user leaves this page, and must not pull them back.
    if (location.pathname === addressOf.import()) router.push(addressOf.study(preview.study));
  }

  const proceed = useAction(() => {
    setChecked(undefined);
    return ready ? commit(ready) : check();
  });

  function add(dropped: Dropped): void {
    setFiles([...new Map([...files, ...dropped.files].map((file) => [file.name, file])).values()]);
    setChoices({ ...choices, study: choices.study || dropped.name });
  }

  function clear(): void {
    setFiles([]);
    setChoices(blank);
    setChecked(undefined);
  }

  const preview = checked?.preview;
  const said = [
    proceed.error ?? "",
    ...(preview?.problems ?? []),
    ...(preview?.notes.map(({ message }) => message) ?? []),
  ];
  return (
    <Page
      title="Import a study"
      parent={{ label: "Studies", href: "/" }}
      lead="Everything is read and checked first. Nothing is stored until you agree."
    >
      <fieldset className="plain" disabled={proceed.busy}>
        <DropZone names={names} onAdd={add} onClear={clear} />
        {files.length > 0 && (
          <ImportForm
            names={names}
            choices={choices}
            suggested={said.flatMap(settingsNamedIn)}
            asked={preview?.questions.map(({ key }) => key) ?? []}
            onChange={(part) => setChoices({ ...choices, ...part })}
          />
        )}
      </fieldset>
      {files.length > 0 && (
        <Problem title="Nothing was imported">{proceed.error && inFormWords(proceed.error)}</Problem>
      )}
      {preview && (isCurrent || !preview.ready) && (
        <PreviewReport
          preview={preview}
          answers={choices.settings}
          onAnswer={(key, answer) =>
            setChoices({ ...choices, settings: { ...choices.settings, [key]: answer } })
          }
        />
      )}
      {proceed.busy ? (
        <div className="card">
          {"job" in step ? <FollowedJob id={step.job} /> : <Sending fraction={step.sent} />}
        </div>
      ) : (
        files.length > 0 && (
          <Group>
            <Button disabled={choices.study.trim() === ""} onClick={() => proceed.start()}>
              {ready
                ? `Import ${counted(ready.preview.visitCount, "visit")}`
                : preview
                  ? "Check again"
                  : "Check the files"}
            </Button>
            {choices.study.trim() === "" && (
              <Text size="sm" c="dimmed">
                Name the study first.
              </Text>
            )}
          </Group>
        )
      )}
    </Page>
  );
}

function Sending({ fraction }: { fraction: number }): ReactNode {
  return (
    <Stack gap={6}>
      <Text size="sm">Sending files</Text>
      <Progress aria-label="Files sent" value={100 * fraction} size="sm" />
    </Stack>
  );
}
