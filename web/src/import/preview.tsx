import { listSome } from "@commissure/formats/errors";
import { Autocomplete, Badge, Group, List, Stack, Text, Title } from "@mantine/core";
import { sum } from "d3";
import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { DataTable } from "../design/data-table.tsx";
import { counted, formatNumber, sentenceCase } from "../design/format.ts";
import { Facts } from "../design/layout.tsx";
import { Caution, Problem } from "../design/states.tsx";
import { KIND_NAMES } from "../studies/kinds.ts";
import { inFormWords } from "./hints.ts";

export const PREVIEW = graphql(`
  query ImportPreview($id: ID!) {
    importPreview(id: $id) {
      ready study studyExists layout participantCount visitCount newVisitCount newScanCount
      problems unmatchedFiles unmatchedRows
      atlas { name regionCount }
      columns { name role }
      measures { kind measure derived count }
      notes { level message count examples }
      questions { key prompt options }
      visits(first: 200) { nodes { participantId name age sex site motion status scans { file } } }
    }
  }
`);

export type Preview = ResultOf<typeof PREVIEW>["importPreview"];

const PHENOTYPE_ROLES = ["number", "text", "region", "ignored"];

/** A deep path without its first folders, which tell files apart the least. */
function lastSteps(path: string): string {
  return path.replace(/^(?:[^/]+\/){2,}(?=[^/]+\/[^/]+$)/, "…/");
}

function remarksOf({ notes }: Preview, level: Preview["notes"][number]["level"]): string[] {
  return notes
    .filter((note) => note.level === level)
    .map(
      ({ message, count, examples }) =>
        inFormWords(message) + (count > 0 ? ` (${listSome(examples.map(lastSteps), count)})` : ""),
    );
}

/** A pattern that fits only some people's files would otherwise pass unnoticed. */
function shortfallsOf({ measures, visitCount }: Preview): string[] {
  return [...Map.groupBy(measures, ({ kind }) => kind)].flatMap(([kind, own]) => {
    const lacking = visitCount - sum(own, ({ count }) => count);
    return lacking > 0
      ? `${KIND_NAMES[kind]}: no scan was found for ${formatNumber(lacking)} of ${counted(visitCount, "visit")}.`
      : [];
  });
}

function Bullets({ items }: { items: string[] }): ReactNode {
  return (
    <List size="sm" style={{ overflowWrap: "anywhere" }}>
      {items.map((item) => (
        <List.Item key={item}>{item}</List.Item>
      ))}
    </List>
  );
}

interface PreviewProps {
  preview: Preview;
  answers: Record<string, string>;
  onAnswer: (key: string, answer: string) => void;
}

export function PreviewReport({ preview, answers, onAnswer }: PreviewProps): ReactNode {
  const { problems, questions, unmatchedFiles, unmatchedRows } = preview;
  const warnings = [
    ...remarksOf(preview, "WARNING"),
    ...(preview.ready ? shortfallsOf(preview) : []),
    ...(unmatchedFiles.length > 0 ? [`Files without a row in the table: ${listSome(unmatchedFiles)}`] : []),
    ...(unmatchedRows.length > 0 ? [`Rows without a file: ${listSome(unmatchedRows)}`] : []),
  ];
  return (
    <>
      {problems.length > 0 && (
        <Problem title="Nothing was imported">
          <Bullets items={problems.map(inFormWords)} />
          <Text size="sm" mt={6}>
            Drop corrected files to replace these. To leave people out, such as group averages, add the
            setting “exclude”.
          </Text>
        </Problem>
      )}
      {questions.length > 0 && (
        <Stack className="card" gap="sm">
          <Title order={2}>{questions.length > 1 ? "Some questions" : "One question"}</Title>
          {questions.map(({ key, prompt, options }) => (
            <Autocomplete
              key={key}
              label={inFormWords(prompt)}
              placeholder={options.length > 0 ? "Choose an answer" : "Type your answer"}
              styles={{ wrapper: { maxWidth: 420, marginTop: 4 } }}
              data={options}
              filter={({ options: all }) => all}
              value={answers[key] ?? ""}
              onChange={(answer) => onAnswer(key, answer)}
            />
          ))}
        </Stack>
      )}
      {warnings.length > 0 && (
        <Caution title="Check these">
          <Bullets items={warnings} />
        </Caution>
      )}
      {preview.ready && <Reading preview={preview} />}
    </>
  );
}

function Reading({ preview }: { preview: Preview }): ReactNode {
  const { study, studyExists, layout, atlas, participantCount, visitCount, measures, columns, visits } =
    preview;
  const remarks = { "How it was read": remarksOf(preview, "READING"), Repairs: remarksOf(preview, "REPAIR") };
  return (
    <Stack className="card" gap="sm">
      <Title order={2}>{studyExists ? `Ready to add to ${study}` : `Ready to import as ${study}`}</Title>
      <Facts
        facts={[
          ["People", formatNumber(participantCount)],
          [
            "Visits",
            formatNumber(visitCount) + (studyExists ? `, ${formatNumber(preview.newVisitCount)} new` : ""),
          ],
          ...measures.map(({ kind, measure, derived, count }): [string, string] => [
            `${KIND_NAMES[kind]} (${measure}${derived ? ", from time series" : ""})`,
            formatNumber(count),
          ]),
          ["Atlas", atlas && `${atlas.name}, ${counted(atlas.regionCount, "region")}`],
          ["Found as", layout],
        ]}
      />
      <Group gap={6}>
        {columns
          .filter(({ role }) => !PHENOTYPE_ROLES.includes(role))
          .map(({ name, role }) => (
            <Badge key={role + name}>
              {sentenceCase(role)} from “{name}”
            </Badge>
          ))}
      </Group>
      {Object.entries(remarks)
        .filter(([, items]) => items.length > 0)
        .map(([title, items]) => (
          <div key={title}>
            <Text size="sm" fw={600}>
              {title}
            </Text>
            <Bullets items={items} />
          </div>
        ))}
      <DataTable
        label="How files pair with rows"
        maxHeight={270}
        rows={visits.nodes}
        columns={[
          { title: "Participant", cell: ({ participantId }) => participantId },
          { title: "Visit", cell: ({ name }) => name },
          { title: "Age", cell: ({ age }) => age },
          { title: "Sex", cell: ({ sex }) => sex?.toLowerCase() },
          { title: "Site", cell: ({ site }) => site },
          { title: "Motion (mm)", cell: ({ motion }) => motion },
          { title: "Status", cell: ({ status }) => status.toLowerCase() },
          { title: "Files", cell: ({ scans }) => [...new Set(scans.map(({ file }) => file))].join(", ") },
        ]}
      />
      {visitCount > visits.nodes.length && (
        <Text size="xs" c="dimmed">
          The first {visits.nodes.length} of {counted(visitCount, "visit")}.
        </Text>
      )}
    </Stack>
  );
}
