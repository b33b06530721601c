import {
  CloseButton,
  Group,
  MultiSelect,
  NumberInput,
  type NumberInputProps,
  Stack,
  Text,
} from "@mantine/core";
import type { ReactNode } from "react";
import type { Condition } from "./criteria.ts";
import type { Distribution } from "./selection.ts";

type LimitInputProps = Omit<NumberInputProps, "value" | "onChange"> & {
  value: number | null | undefined;
  onChange: (value: number | null) => void;
};

/** Empty means no limit. It keeps its own text, so that "0." and "-" can be typed on the way to a number. */
export function LimitInput({ value, onChange, ...rest }: LimitInputProps): ReactNode {
  return (
    <NumberInput
      size="xs"
      placeholder="No limit"
      hideControls
      defaultValue={value ?? ""}
      onValueChange={({ floatValue }) => onChange(floatValue ?? null)}
      {...rest}
    />
  );
}

const LIMITS = { atLeast: "At least", above: "Above", atMost: "At most", below: "Below" } as const;

interface ConditionFieldProps {
  condition: Condition;
  /** The column's values, once they are known. */
  bars: Distribution["bars"] | undefined;
  onChange: (condition: Condition) => void;
  onRemove: () => void;
}

export function ConditionField({ condition, bars, onChange, onRemove }: ConditionFieldProps): ReactNode {
  const { column } = condition;
  const isRange = bars?.some(({ from }) => from !== null);
  // The form starts with inclusive limits, but shows whatever a copied cohort was made with.
  const limits = (Object.keys(LIMITS) as (keyof typeof LIMITS)[]).filter(
    (key) => condition[key] != null || (isRange && (key === "atLeast" || key === "atMost")),
  );
  const lists = (["oneOf", "noneOf"] as const).filter(
    (key) => condition[key] || (key === "oneOf" && bars && !isRange),
  );
  return (
    <Stack gap={2} role="group" aria-label={column}>
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" fw={500} truncate>
          {column}
        </Text>
        <CloseButton size="sm" aria-label={`Remove the filter on ${column}`} onClick={onRemove} />
      </Group>
      <Group grow gap="xs">
        {limits.map((key) => (
          <LimitInput
            key={key}
            label={LIMITS[key]}
            value={condition[key]}
            onChange={(value) => onChange({ ...condition, [key]: value })}
          />
        ))}
      </Group>
      {lists.map((key) => (
        <MultiSelect
          key={key}
          size="xs"
          label={key === "oneOf" ? "Keep" : "Leave out"}
          placeholder={condition[key]?.length ? undefined : "Any value"}
          searchable
          data={bars?.map(({ label }) => label)}
          value={condition[key] ?? []}
          onChange={(values) => onChange({ ...condition, [key]: values.length > 0 ? values : null })}
        />
      ))}
    </Stack>
  );
}
