import {
  Autocomplete,
  Badge,
  Checkbox,
  type ComboboxItem,
  Select,
  SimpleGrid,
  Switch,
  TextInput,
} from "@mantine/core";
import type { ReactNode } from "react";
import { sentenceCase } from "../design/format.ts";
import type { Setting } from "./settings.ts";

const YES_OR_NO = [
  { value: "true", label: "yes" },
  { value: "false", label: "no" },
];

interface SettingFieldProps {
  setting: Setting;
  value: string;
  /** Marks a value that differs from the default, or from the cloned run's. */
  changed: boolean;
  /** The chosen data's columns, offered where a setting takes free text. */
  columns: string[];
  /** The finished runs, offered where a setting is named `run`. */
  runs: ComboboxItem[];
  onChange: (text: string) => void;
}

export function SettingField({
  setting,
  value,
  changed,
  columns,
  runs,
  onChange,
}: SettingFieldProps): ReactNode {
  const label = (
    <>
      {setting.title ?? sentenceCase(setting.name)}
      {changed && (
        <Badge component="span" size="xs" ml={6} aria-hidden>
          changed
        </Badge>
      )}
    </>
  );
  const { description, required } = setting;
  const field = { label, description, required };
  if (setting.type === "boolean" && setting.default !== undefined) {
    return (
      <Switch
        label={label}
        description={description}
        mt={6}
        checked={value === "true"}
        onChange={(event) => onChange(String(event.currentTarget.checked))}
      />
    );
  }
  const isRun = setting.name === "run";
  if (isRun || setting.enum || setting.type === "boolean") {
    return (
      <Select
        {...field}
        data={isRun ? runs : (setting.enum?.map(String) ?? YES_OR_NO)}
        placeholder={isRun ? "Choose a run" : "Not set"}
        comboboxProps={isRun ? { width: 520, position: "bottom-start" } : undefined}
        clearable={setting.default === undefined && !required}
        value={value || null}
        onChange={(choice) => onChange(choice ?? "")}
      />
    );
  }
  if (setting.items?.enum) {
    return (
      <Checkbox.Group
        {...field}
        value={value.split(", ").filter(Boolean)}
        onChange={(ticked) => onChange(ticked.join(", "))}
      >
        <SimpleGrid cols={2} spacing="xs" verticalSpacing={6} my={8}>
          {setting.items.enum.map((choice) => (
            <Checkbox key={choice} size="xs" value={String(choice)} label={choice} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    );
  }
  const placeholder = required ? undefined : setting.default === undefined ? "Not set" : "None";
  if (setting.type === "string") {
    // The whole list stays on offer once a column is filled in.
    const isColumn = columns.includes(value);
    const data = columns.filter((column) => isColumn || column.toLowerCase().includes(value.toLowerCase()));
    return (
      <Autocomplete
        {...field}
        placeholder={placeholder}
        data={data}
        filter={({ options }) => options}
        value={value}
        onChange={onChange}
      />
    );
  }
  return (
    <TextInput
      {...field}
      placeholder={placeholder}
      inputMode={setting.items ? "text" : "decimal"}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
