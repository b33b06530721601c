import { Button, Group, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import type { ResultOf } from "gql.tada";
import { useRouter } from "next/navigation";
import { debounce, defaultRateLimit, parseAsJson, useQueryState } from "nuqs";
import { type ReactNode, useMemo, useState } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { request } from "../api/request.ts";
import { Page } from "../design/layout.tsx";
import { Empty, Problem } from "../design/states.tsx";
import { useAction } from "../design/use-action.ts";
import { SimulatedContext } from "../figure/figure.tsx";
import { addressOf } from "../shell/addresses.ts";
import { NoStudies } from "../studies/no-studies.tsx";
import { type Criteria, USUAL_MOTION_LIMIT, withoutBlankConditions } from "./criteria.ts";
import { CriteriaForm } from "./criteria-form.tsx";
import { SELECTION, useSelectionView } from "./selection.ts";
import { SelectionReport } from "./selection-report.tsx";

const STUDIES = graphql(`query CohortSources { studies { id name simulated columns } }`);

const PREVIEW = graphql(
  `
  query PreviewCohort($criteria: CohortCriteria!, $groupBy: String!, $columns: [String!]!) {
    previewCohort(criteria: $criteria) { ...SelectionReport }
  }
`,
  [SELECTION],
);

const CREATE = graphql(`
  mutation CreateCohort($name: String!, $criteria: CohortCriteria!) { createCohort(name: $name, criteria: $criteria) { id } }
`);

const TYPED_CRITERIA = parseAsJson((criteria) => criteria as Partial<Criteria>).withOptions({
  limitUrlUpdates: debounce(300),
});
const HEADING = { title: "New cohort", parent: { label: "Cohorts", href: "/cohorts/" } };

export function NewCohortPage(): ReactNode {
  return (
    <Loaded query={STUDIES} height={480}>
      {({ studies }) =>
        studies.length > 0 ? (
          <CohortBuilder studies={studies} />
        ) : (
          <Page {...HEADING}>
            <NoStudies />
          </Page>
        )
      }
    </Loaded>
  );
}

function CohortBuilder({ studies }: ResultOf<typeof STUDIES>): ReactNode {
  const router = useRouter();
  const [typed, setCriteria] = useQueryState("criteria", TYPED_CRITERIA);
  const [view, setView] = useSelectionView();
  const [name, setName] = useState("");
  const criteria = useMemo(
    () => ({ studies: [studies[0].id], maxMotion: USUAL_MOTION_LIMIT, ...typed }),
    [studies, typed],
  );
  const [settled] = useDebouncedValue(criteria, 120);
  const save = useAction(async () => {
    // Written at once, so that going back shows the form as it was sent.
    await setCriteria(typed, { limitUrlUpdates: defaultRateLimit });
    const { createCohort } = await request(CREATE, { name, criteria: withoutBlankConditions(criteria) });
    router.push(addressOf.cohort(createCohort.id));
  });
  const saving = (
    <Group
      component="form"
      gap="xs"
      wrap="nowrap"
      onSubmit={(event) => {
        event.preventDefault();
        save.start();
      }}
    >
      <TextInput
        aria-label="Cohort name"
        placeholder="Name this cohort"
        required
        w={240}
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
      />
      <Button type="submit" loading={save.busy}>
        Save cohort
      </Button>
    </Group>
  );
  return (
    <Page {...HEADING} lead="Saving freezes these visits, so later imports change nothing." actions={saving}>
      <Problem title="The cohort was not saved">{save.error}</Problem>
      <div className="beside">
        <CriteriaForm studies={studies} criteria={criteria} onChange={setCriteria} />
        {settled.studies.length === 0 ? (
          <Empty title="Choose a study">A cohort draws on one study or several.</Empty>
        ) : (
          <SimulatedContext
            value={studies.some(({ id, simulated }) => simulated && settled.studies.includes(id))}
          >
            <Loaded
              query={PREVIEW}
              variables={{ criteria: withoutBlankConditions(settled), ...view }}
              height={520}
              keepPrevious
              onRetry={() => setView(null)}
            >
              {({ previewCohort }) => <SelectionReport selection={previewCohort} />}
            </Loaded>
          </SimulatedContext>
        )}
      </div>
    </Page>
  );
}
