import { Checkbox, Divider, Group, MultiSelect, Select, Stack, TagsInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";
import { KIND_NAMES } from "../studies/kinds.ts";
import { ConditionField, LimitInput } from "./condition-field.tsx";
import type { Criteria } from "./criteria.ts";

const VALUES = graphql(`
  query ColumnValues($studies: [String!]!, $columns: [String!]!) {
    previewCohort(criteria: { studies: $studies }) {
      distributions(columns: $columns) { column bars { label from to candidates kept } }
    }
  }
`);

const FLAGS = {
  DUPLICATE: "Duplicate scans",
  OUTLIER: "Outlying scans",
  MISSING_REGIONS: "Scans that lack regions",
};
const VISIT_CHOICES = [
  { value: "ALL", label: "Every visit" },
  { value: "FIRST", label: "Only the first" },
  { value: "LAST", label: "Only the last" },
];

interface CriteriaFormProps {
  studies: { id: string; name: string; columns: string[] }[];
  criteria: Criteria;
  onChange: (criteria: Criteria) => void;
}

export function CriteriaForm({ studies, criteria, onChange }: CriteriaFormProps): ReactNode {
  const conditions = criteria.conditions ?? [];
  const filtered = conditions.map(({ column }) => column);
  const columns = new Set(
    studies.flatMap((study) => (criteria.studies.includes(study.id) ? study.columns : [])),
  );
  const [{ data }] = useQuery({
    query: VALUES,
    variables: { studies: criteria.studies, columns: filtered.filter((column) => columns.has(column)) },
    pause: filtered.length === 0 || criteria.studies.length === 0,
  });
  const change = (part: Partial<Criteria>): void => onChange({ ...criteria, ...part });
  return (
    <Stack className="card" gap="sm">
      <MultiSelect
        label="Studies"
        searchable
        data={studies.map(({ id, name }) => ({ value: id, label: name }))}
        value={criteria.studies}
        onChange={(chosen) => change({ studies: chosen })}
      />
      <Checkbox.Group
        label="A visit must have"
        value={criteria.needs ?? []}
        onChange={(needs) => change({ needs: needs as Criteria["needs"] })}
      >
        <Group gap="6px 14px" mt={4}>
          {Object.entries(KIND_NAMES).map(([kind, name]) => (
            <Checkbox key={kind} size="xs" value={kind} label={name} />
          ))}
        </Group>
      </Checkbox.Group>
      <Divider />
      {conditions.map((condition, at) => (
        <ConditionField
          key={`${condition.column} ${filtered.slice(0, at).filter((column) => column === condition.column).length}`}
          condition={condition}
          bars={data?.previewCohort.distributions.find(({ column }) => column === condition.column)?.bars}
          onChange={(changed) => change({ conditions: conditions.with(at, changed) })}
          onRemove={() => change({ conditions: conditions.toSpliced(at, 1) })}
        />
      ))}
      <Select
        key={filtered.join()}
        aria-label="Add a filter"
        placeholder="Add a filter: age, site, any column"
        searchable
        data={[...columns].filter((column) => !filtered.includes(column))}
        value={null}
        onChange={(column) => column && change({ conditions: [...conditions, { column }] })}
      />
      <Divider />
      <Group grow gap="xs">
        <LimitInput
          label="Most motion (mm)"
          min={0}
          value={criteria.maxMotion}
          onChange={(maxMotion) => change({ maxMotion })}
        />
        <LimitInput
          label="Fewest fMRI frames"
          placeholder="4 min, if TR known"
          min={0}
          allowDecimal={false}
          value={criteria.minFrames}
          onChange={(minFrames) => change({ minFrames })}
        />
      </Group>
      <Checkbox.Group
        label="Leave out"
        value={criteria.withoutFlags ?? []}
        onChange={(flags) => change({ withoutFlags: flags as Criteria["withoutFlags"] })}
      >
        <Stack gap={6} mt={4}>
          {Object.entries(FLAGS).map(([flag, name]) => (
            <Checkbox key={flag} size="xs" value={flag} label={name} />
          ))}
        </Stack>
      </Checkbox.Group>
      <TagsInput
        size="xs"
        label="Participants to leave out"
        placeholder="Type or paste ids"
        splitChars={[",", "\n", "\t"]}
        value={criteria.withoutParticipants ?? []}
        onChange={(withoutParticipants) => change({ withoutParticipants })}
      />
      <Select
        size="xs"
        label="Of each person's visits, keep"
        data={VISIT_CHOICES}
        value={criteria.visits ?? "ALL"}
        onChange={(visits) => change({ visits: visits as Criteria["visits"] })}
      />
    </Stack>
  );
}
