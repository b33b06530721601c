import { Button, CopyButton, Group, List, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDuration, sentenceCase } from "../design/format.ts";
import { Columns, Facts } from "../design/layout.tsx";
import { TextLink } from "../design/links.tsx";
import { addressOf } from "../shell/addresses.ts";
import type { Run } from "./run.ts";
import { settingText } from "./settings.ts";

/** What is needed to report a run and to repeat it. */
export function RunRecord({ run }: { run: Run }): ReactNode {
  const { report } = run;
  const settings = Object.entries(run.parameters as object).map(([name, value]): [string, ReactNode] => [
    sentenceCase(name),
    name === "run" ? (
      <TextLink key={name} href={addressOf.run(value)}>
        The run that it starts from
      </TextLink>
    ) : (
      settingText(value) || "none"
    ),
  ]);
  return (
    <Columns>
      {report && (
        <Stack className="card" gap="xs">
          <Group justify="space-between">
            <Title order={2}>Methods</Title>
            <CopyButton value={`${report.methods}\n\nReferences\n\n${report.citations.join("\n")}\n`}>
              {({ copied, copy }) => (
                <Button variant="subtle" size="compact-xs" onClick={copy}>
                  {copied ? "Copied" : "Copy with references"}
                </Button>
              )}
            </CopyButton>
          </Group>
          <Text size="sm">{report.methods}</Text>
          <List size="xs" c="dimmed">
            {report.citations.map((citation) => (
              <List.Item key={citation}>{citation}</List.Item>
            ))}
          </List>
        </Stack>
      )}
      <Stack className="card" gap="xs">
        <Title order={2}>Settings</Title>
        <Facts facts={settings} />
        <Text size="xs" c="dimmed">
          Started by {run.createdBy}.
          {report && ` Computed in ${formatDuration(report.computeSeconds)} by Commissure ${report.version}.`}
        </Text>
      </Stack>
    </Columns>
  );
}
