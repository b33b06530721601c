import { Button, Group, Tabs, Text } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { parseAsInteger, parseAsString, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { DataTable } from "../design/data-table.tsx";
import { Section } from "../design/layout.tsx";
import { Pager } from "../design/pager.tsx";
import type { Run } from "./run.ts";

const PAGE_SIZE = 10;

const ROWS = graphql(`
  query ResultRows($id: ID!, $name: String!, $first: Int!, $offset: Int!) {
    run(id: $id) {
      table(name: $name) {
        columns { name description }
        rows(first: $first, offset: $offset)
      }
    }
  }
`);

export function ResultTables({ run }: { run: Run }): ReactNode {
  const [shown, show] = useQueryStates({ table: parseAsString, tablePage: parseAsInteger.withDefault(0) });
  const table =
    run.tables.find(({ name }) => name === shown.table) ??
    run.tables.find(({ individual, rowCount }) => !individual && rowCount > 0) ??
    run.tables.at(0);
  if (!table) return null;
  const variables = { id: run.id, name: table.name, first: PAGE_SIZE, offset: shown.tablePage * PAGE_SIZE };
  return (
    <Section title="Tables">
      <Tabs className="card" value={table.name} onChange={(name) => show({ table: name, tablePage: 0 })}>
        <Tabs.List>
          {run.tables.map(({ name }) => (
            <Tabs.Tab key={name} value={name}>
              {name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={table.name}>
          <Group justify="space-between" wrap="nowrap" my="xs">
            <Text size="sm" c="dimmed">
              {table.description}
            </Text>
            <Button
              component="a"
              href={table.downloadPath}
              download
              variant="subtle"
              size="compact-xs"
              flex="none"
              leftSection={<IconDownload size={14} />}
            >
              {table.name}.tsv
            </Button>
          </Group>
          <Loaded query={ROWS} variables={variables} keepPrevious>
            {({ run: { table: page } }) => (
              <DataTable
                label={table.name}
                empty="This table has no rows."
                rows={(page?.rows ?? []) as ReactNode[][]}
                columns={(page?.columns ?? []).map(({ name, description }, c) => ({
                  title: name,
                  hint: description,
                  cell: (row: ReactNode[]) => row[c],
                }))}
              />
            )}
          </Loaded>
          <Pager
            page={shown.tablePage}
            size={PAGE_SIZE}
            total={table.rowCount}
            onChange={(tablePage) => show({ tablePage })}
          />
        </Tabs.Panel>
      </Tabs>
    </Section>
  );
}
