import { Badge, Group, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { IconSearch } from "@tabler/icons-react";
import type { ResultOf } from "gql.tada";
import { parseAsString, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { request } from "../api/request.ts";
import { usePages } from "../api/use-pages.ts";
import { Confirm } from "../design/confirm.tsx";
import { DataTable, type TableColumn } from "../design/data-table.tsx";
import { Section } from "../design/layout.tsx";
import { TextLink } from "../design/links.tsx";
import { Pager } from "../design/pager.tsx";
import { addressOf } from "../shell/addresses.ts";
import { useMay } from "../shell/may.tsx";
import { KIND_NAMES } from "./kinds.ts";

const PAGE_SIZE = 15;

const VISITS = graphql(`
  query StudyVisits($id: String!, $search: String, $first: Int!, $after: String) {
    study(name: $id) {
      visits(search: $search, first: $first, after: $after) {
        totalCount
        pageInfo { endCursor }
        nodes { id participantId name age sex site motion kinds phenotypes }
      }
    }
  }
`);

const WITHDRAW = graphql(`
  mutation Withdraw($study: String!, $participantId: String!) {
    withdrawParticipant(study: $study, participantId: $participantId) { visitCount }
  }
`);

type Visit = ResultOf<typeof VISITS>["study"]["visits"]["nodes"][number];

const phenotypesOf = (visit: Visit): Record<string, string | number> =>
  visit.phenotypes as Record<string, string | number>;

function columnsOf(study: string, visits: Visit[], mayWithdraw: boolean): TableColumn<Visit>[] {
  const withdrawal: TableColumn<Visit> = {
    title: "Consent",
    cell: ({ participantId }) => (
      <Confirm
        key={participantId}
        label="Withdraw"
        size="compact-xs"
        question={`Withdraw participant ${participantId}?`}
        onConfirm={() => request(WITHDRAW, { study, participantId })}
      >
        All their visits and results are erased, and the runs that used them are marked as stale. Earlier
        exports and backups, and your own files, will still hold their data.
      </Confirm>
    ),
  };
  return [
    {
      title: "Participant",
      cell: ({ id, participantId }) => (
        <TextLink href={addressOf.explorer({ data: `study:${study}`, visit: id })}>{participantId}</TextLink>
      ),
    },
    { title: "Visit", cell: ({ name }) => name },
    { title: "Age", cell: ({ age }) => age && Number(age.toPrecision(6)).toString(), numeric: true },
    { title: "Sex", cell: ({ sex }) => sex?.toLowerCase() },
    { title: "Site", cell: ({ site }) => site },
    { title: "Motion (mm)", cell: ({ motion }) => motion },
    {
      title: "Has",
      cell: ({ kinds }) => (
        <Group gap={4} wrap="nowrap">
          {kinds.map((kind) => (
            <Badge key={kind} size="sm">
              {KIND_NAMES[kind]}
            </Badge>
          ))}
        </Group>
      ),
    },
    ...(mayWithdraw ? [withdrawal] : []),
    ...[...new Set(visits.flatMap((visit) => Object.keys(phenotypesOf(visit))))].map((title) => ({
      title,
      // As the study wrote them: these may be codes or ids, which must not be rounded.
      cell: (visit: Visit) => phenotypesOf(visit)[title]?.toString(),
    })),
  ];
}

export function Participants({ study }: { study: string }): ReactNode {
  const [typed, setTyped] = useQueryState("search", parseAsString.withDefault(""));
  const [search] = useDebouncedValue(typed, 150);
  const { page, after, turnTo } = usePages();
  const mayWithdraw = useMay("ADMIN");
  return (
    <Section
      title="Participants"
      lead="One row per visit. An id opens that visit's network."
      actions={
        <TextInput
          type="search"
          aria-label="Search participants"
          placeholder="Id, site, family or sex"
          w={260}
          leftSection={<IconSearch size={14} />}
          value={typed}
          onChange={(event) => {
            setTyped(event.currentTarget.value);
            turnTo(0);
          }}
        />
      }
    >
      <Loaded
        query={VISITS}
        variables={{ id: study, search, first: PAGE_SIZE, after }}
        height={520}
        keepPrevious
      >
        {({ study: { visits } }) => (
          <div className="card unwrapped">
            <DataTable
              label="Participants"
              empty="No visit matches."
              rows={visits.nodes}
              columns={columnsOf(study, visits.nodes, mayWithdraw)}
            />
            <Pager
              page={page}
              size={PAGE_SIZE}
              total={visits.totalCount}
              onChange={(to) => turnTo(to, visits.pageInfo.endCursor)}
            />
          </div>
        )}
      </Loaded>
    </Section>
  );
}
