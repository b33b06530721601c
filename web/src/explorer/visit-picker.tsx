import { Select } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";
import { formatNumber } from "../design/format.ts";
import type { Sample } from "../runs/run.ts";

const VISITS = graphql(`
  query PickableVisits($id: String!, $isStudy: Boolean!, $search: String, $visit: ID!, $hasVisit: Boolean!, $open: Boolean!) {
    study(name: $id) @include(if: $isStudy) {
      visits(first: 50, search: $search) @include(if: $open) { nodes { ...Pickable } }
    }
    cohort(name: $id) @skip(if: $isStudy) {
      visits(first: 1000) @include(if: $open) { nodes { ...Pickable } }
    }
    visit(id: $visit) @include(if: $hasVisit) { ...Pickable }
  }
  fragment Pickable on Visit { id participantId name age }
`);

const MEAN = { value: "mean", label: "Mean over visits" };

interface VisitPickerProps {
  sample: Sample;
  /** Null for the mean. */
  value: string | null;
  onChange: (visit: string | null) => void;
}

export function VisitPicker({ sample, value, onChange }: VisitPickerProps): ReactNode {
  const [typed, setTyped] = useState("");
  const [open, setOpen] = useState(false);
  const [search] = useDebouncedValue(typed, 150);
  const isStudy = "study" in sample;
  const id = isStudy ? sample.study : sample.cohort;
  const [{ data }] = useQuery({
    query: VISITS,
    variables: { id, isStudy, search, visit: value ?? "", hasVisit: value !== null, open },
  });
  const found = (data?.study ?? data?.cohort)?.visits?.nodes ?? [];
  const visits = [
    ...(data?.visit ? [data.visit] : []),
    ...found.filter((visit) => visit.id !== data?.visit?.id),
  ];
  const options = visits.map((visit) => ({
    value: visit.id,
    label: `${visit.participantId}, visit ${visit.name}${visit.age === null ? "" : `, ${formatNumber(visit.age)} y`}`,
  }));
  return (
    <Select
      aria-label="Mean or one visit"
      w={270}
      searchable
      limit={50}
      nothingFoundMessage="No such participant"
      data={[MEAN, ...options]}
      value={value ?? MEAN.value}
      onFocus={(event) => event.currentTarget.select()}
      onDropdownOpen={() => setOpen(true)}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onDropdownClose={() => setTyped("")}
      onChange={(chosen) => onChange(chosen === MEAN.value ? null : chosen)}
    />
  );
}
