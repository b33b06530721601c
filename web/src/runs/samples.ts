import type { ComboboxItem, ComboboxItemGroup } from "@mantine/core";
import { counted } from "../design/format.ts";
import type { Sample } from "./run.ts";

/** Addresses and pickers name a sample as `study:ID` or `cohort:ID`. */
export function parseSample(key: string): Sample {
  const id = key.slice(key.indexOf(":") + 1);
  return key.startsWith("study:") ? { study: id } : { cohort: id };
}

export function sampleOptions(
  studies: { id: string; name: string }[],
  cohorts: { id: string; name: string; visitCount: number }[],
): ComboboxItemGroup<ComboboxItem>[] {
  return [
    { group: "Whole studies", items: studies.map(({ id, name }) => ({ value: `study:${id}`, label: name })) },
    {
      group: "Cohorts",
      items: cohorts.map(({ id, name, visitCount }) => ({
        value: `cohort:${id}`,
        label: `${name} (${counted(visitCount, "visit")})`,
      })),
    },
  ];
}
