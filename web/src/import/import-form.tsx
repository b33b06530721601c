import { BUILT_IN_ATLASES } from "@commissure/formats/atlases/built-in";
import { SETTINGS_HELP } from "@commissure/formats/import/settings";
import { likelyPatterns } from "@commissure/formats/layouts/likely-patterns";
import { Autocomplete, Select, Stack, Text, TextInput, Title } from "@mantine/core";
import { sort } from "d3";
import { type ReactNode, useMemo } from "react";

export interface ImportChoices {
  study: string;
  atlas: string | null;
  participants: string | null;
  path: string | null;
  /** An empty value is not sent, but keeps its field on show. */
  settings: Record<string, string>;
}

const PATTERNS = { scFiles: "SC files", fcFiles: "FC files", timeseriesFiles: "Time series files" };
const GLOBAL_SIGNAL = "preprocessing.globalSignalRegression";
const TABLE = /\.(csv|tsv|xlsx)$|(^|\/)[^./]+$/i;
const NO_TABLE = /\.(pdf|png|jpe?g|html|json|nii\.gz)$/i;
const MOST_OPTIONS = 60;

interface ImportFormProps {
  names: string[];
  choices: ImportChoices;
  /** The settings that the last check recommended, and those that it asks about itself. */
  suggested: string[];
  asked: string[];
  onChange: (part: Partial<ImportChoices>) => void;
}

export function ImportForm({ names, choices, suggested, asked, onChange }: ImportFormProps): ReactNode {
  const { settings } = choices;
  const patterns = useMemo(() => likelyPatterns(names), [names]);
  // A table can have any name, so these are only put in the order of their likelihood.
  const tables = useMemo(
    () =>
      sort(
        names.filter((name) => !NO_TABLE.test(name)),
        (name) => !TABLE.test(name),
        (name) => name.split("/").length,
        (name) => name,
      ),
    [names],
  );
  const set = (key: string, value: string | null): void =>
    onChange({ settings: { ...settings, [key]: value ?? "" } });
  const further = [...new Set([...Object.keys(settings), ...suggested])].filter(
    (key) => !(key in PATTERNS) && key !== GLOBAL_SIGNAL && !asked.includes(key),
  );
  const file = { searchable: true, clearable: true, limit: MOST_OPTIONS };
  return (
    <Stack className="card" gap="md">
      <div className="fields">
        <TextInput
          label="Study name"
          description="An existing name adds to that study."
          required
          value={choices.study}
          onChange={(event) => onChange({ study: event.currentTarget.value })}
        />
        <Select
          {...file}
          label="Atlas"
          description="Gives regions their names, places and networks, and lets studies be compared."
          placeholder="The study's own"
          data={[
            {
              group: "Built in",
              items: BUILT_IN_ATLASES.map(({ name, title }) => ({ value: name, label: title })),
            },
            { group: "A table among your files", items: tables },
          ]}
          value={choices.atlas}
          onChange={(atlas) => onChange({ atlas })}
        />
        <Select
          {...file}
          label="Participant table"
          description="Ages, sex, site and any other columns. A manifest or participants.tsv is found by itself."
          placeholder="Automatic"
          data={tables}
          value={choices.participants}
          onChange={(participants) => onChange({ participants })}
        />
        <Select
          label="Global signal regression"
          description="Comparisons between studies check that this agrees."
          placeholder="Not known"
          clearable
          data={["yes", "no"]}
          value={settings[GLOBAL_SIGNAL] || null}
          onChange={(answer) => set(GLOBAL_SIGNAL, answer)}
        />
      </div>
      <div>
        <Title order={2} size="h3">
          Which files are the scans?
        </Title>
        <Text size="sm" c="dimmed">
          Leave these empty for a pipeline's folder or a manifest. Otherwise give a pattern, in which{" "}
          {"{participant}"} stands for the id, {"{visit}"} for the visit and * for anything.
          {patterns.length > 0 && ` Each field lists those that fit your files, such as ${patterns[0]}.`}
        </Text>
      </div>
      <div className="fields">
        {Object.entries(PATTERNS).map(([key, label]) => (
          <Autocomplete
            key={key}
            label={label}
            limit={12}
            data={patterns}
            value={settings[key] ?? ""}
            onChange={(pattern) => set(key, pattern)}
          />
        ))}
        <Select
          {...file}
          label="Or one manifest or data file"
          placeholder="Automatic"
          data={tables}
          value={choices.path}
          onChange={(path) => onChange({ path })}
        />
        {further.map((key) => (
          <ImportSetting
            key={key}
            name={key}
            value={settings[key] ?? ""}
            onChange={(value) => set(key, value)}
          />
        ))}
        <Select
          key={further.length}
          label="Further settings"
          placeholder="Add a setting"
          searchable
          comboboxProps={{ width: 420, position: "bottom-start" }}
          data={SETTINGS_HELP.filter(
            ({ key }) => !(key in PATTERNS || further.includes(key) || key.endsWith(".NAME")),
          ).map(({ key, description }) => ({
            value: key,
            label: `${key}: ${description}`,
          }))}
          value={null}
          onChange={(key) => key && set(key, "")}
        />
      </div>
    </Stack>
  );
}

function ImportSetting({
  name,
  value,
  onChange,
}: {
  name: string;
  value: string;
  onChange: (value: string | null) => void;
}): ReactNode {
  const { description, options = [] } = SETTINGS_HELP.find(({ key }) => key === name) ?? {};
  const field = { label: name, description, placeholder: "Not set" };
  return options.length > 0 ? (
    <Select {...field} clearable data={options} value={value || null} onChange={onChange} />
  ) : (
    <TextInput {...field} value={value} onChange={(event) => onChange(event.currentTarget.value)} />
  );
}
