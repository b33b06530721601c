import { Button, Group, MultiSelect, Radio, Stack, Text } from "@mantine/core";
import type { ResultOf } from "gql.tada";
import {
  debounce,
  defaultRateLimit,
  parseAsArrayOf,
  parseAsJson,
  parseAsString,
  useQueryState,
  useQueryStates,
} from "nuqs";
import type { FormEvent, ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { Columns, Page, Section } from "../design/layout.tsx";
import { Problem } from "../design/states.tsx";
import { NoStudies } from "../studies/no-studies.tsx";
import { runLabel, useStartRun } from "./run.ts";
import { parseSample, sampleOptions } from "./samples.ts";
import { SettingField } from "./setting-field.tsx";
import { type Setting, settingsOf, settingText } from "./settings.ts";

const CHOICES = graphql(`
  query RunChoices($clone: ID!, $isClone: Boolean!) {
    analyses { name title description parameterSchema }
    studies { id name columns }
    cohorts { id name visitCount studies { id } }
    runs(first: 200) { nodes { id title state createdAt } }
    run(id: $clone) @include(if: $isClone) {
      analysis title parameters
      cohorts { id name saved visitCount studies { id } }
    }
  }
`);

const FORM = {
  analysis: parseAsString,
  data: parseAsArrayOf(parseAsString),
  set: parseAsJson((typed) => typed as Record<string, string>)
    .withDefault({})
    .withOptions({ limitUrlUpdates: debounce(300) }),
};

export function NewRunPage(): ReactNode {
  const [clone] = useQueryState("clone");
  return (
    <Page title={clone ? "Clone a run" : "New run"} parent={{ label: "Runs", href: "/runs/" }}>
      <Loaded query={CHOICES} variables={{ clone: clone ?? "", isClone: clone !== null }} height={480}>
        {(choices) => (choices.studies.length > 0 ? <RunForm {...choices} /> : <NoStudies />)}
      </Loaded>
    </Page>
  );
}

function RunForm({
  analyses,
  studies,
  cohorts: saved,
  runs,
  run: original,
}: ResultOf<typeof CHOICES>): ReactNode {
  const [form, setForm] = useQueryStates(FORM);
  const start = useStartRun();
  const cohorts = [...saved, ...(original?.cohorts.filter((cohort) => !cohort.saved) ?? [])];
  const samples = form.data ?? original?.cohorts.map(({ id }) => `cohort:${id}`) ?? [];
  const analysis = analyses.find(({ name }) => name === (form.analysis ?? original?.analysis));
  const settings = analysis ? settingsOf(analysis.parameterSchema) : [];
  const inherited = (analysis?.name === original?.analysis ? (original?.parameters ?? {}) : {}) as Record<
    string,
    unknown
  >;
  const initialText = ({ name, default: fallback }: Setting): string =>
    settingText(inherited[name] ?? fallback);
  const textOf = (setting: Setting): string => form.set[setting.name] ?? initialText(setting);
  const studyIds = samples
    .map(parseSample)
    .flatMap((sample) =>
      "study" in sample
        ? [sample.study]
        : cohorts.find(({ id }) => id === sample.cohort)?.studies.map(({ id }) => id),
    );
  const columns = [
    ...new Set(studies.flatMap((study) => (studyIds.includes(study.id) ? study.columns : []))),
  ];

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    // Written at once, so that going back shows the form as it was sent.
    await setForm({ set: form.set }, { limitUrlUpdates: defaultRateLimit });
    // An emptied field with a default is sent as it is, since dropping it would quietly bring the default back.
    const given = settings.filter(
      (setting) => textOf(setting).trim() !== "" || setting.default !== undefined,
    );
    const parameters = Object.fromEntries(given.map((setting) => [setting.name, textOf(setting)]));
    if (analysis) start.start(analysis.name, samples.map(parseSample), parameters);
  }

  return (
    <Stack component="form" gap="xl" onSubmit={submit}>
      <Section
        title="Analysis"
        lead={original && `Starting from “${original.title}”, with the same visits and settings.`}
      >
        <Radio.Group
          aria-label="Analysis"
          value={analysis?.name ?? null}
          onChange={(name) => setForm({ analysis: name, set: {} })}
        >
          <Columns min={300}>
            {analyses.map(({ name, title, description }) => (
              <Radio.Card key={name} value={name} className="card choice">
                <Radio.Indicator size="xs" mt={3} />
                <div>
                  <Text fw={600}>{title}</Text>
                  <Text size="sm" c="dimmed">
                    {description}
                  </Text>
                </div>
              </Radio.Card>
            ))}
          </Columns>
        </Radio.Group>
      </Section>
      <Section
        title="Data"
        lead="A comparison takes two, and reports the second minus the first. Of a whole study, scans with high motion are left out; make a cohort to set other limits."
      >
        <MultiSelect
          aria-label="Studies or cohorts"
          placeholder="Add a study or cohort"
          maw={640}
          searchable
          hidePickedOptions
          data={sampleOptions(studies, cohorts)}
          value={samples}
          onChange={(data) => setForm({ data })}
        />
      </Section>
      {analysis && (
        <Section title="Settings">
          <div className="card fields">
            {settings.map((setting) => (
              <SettingField
                key={setting.name}
                setting={setting}
                value={textOf(setting)}
                changed={textOf(setting) !== initialText(setting)}
                columns={columns}
                runs={runs.nodes
                  .filter(({ state }) => state === "SUCCEEDED")
                  .map(({ id, ...run }) => ({ value: id, label: runLabel(run) }))}
                onChange={(text) => setForm({ set: { ...form.set, [setting.name]: text } })}
              />
            ))}
          </div>
        </Section>
      )}
      <Problem title="The run was not started">{start.error}</Problem>
      <Group>
        <Button type="submit" loading={start.busy} disabled={!analysis || samples.length === 0}>
          Start run
        </Button>
        {(!analysis || samples.length === 0) && (
          <Text size="sm" c="dimmed">
            Choose {analysis ? "the data" : "an analysis"} first.
          </Text>
        )}
      </Group>
    </Stack>
  );
}
