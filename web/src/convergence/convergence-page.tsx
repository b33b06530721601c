import { Group, NumberInput, Select, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { sort } from "d3";
import type { ResultOf } from "gql.tada";
import { debounce, parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { Loaded } from "../api/loaded.tsx";
import { counted } from "../design/format.ts";
import { Page } from "../design/layout.tsx";
import { ATLAS_REGIONS } from "../network/fragments.ts";
import { NoStudies } from "../studies/no-studies.tsx";
import { ConvergentEdges } from "./convergent-edges.tsx";

const ATLASES = graphql(
  `
  query StudiedAtlases {
    atlases { id name ...AtlasRegions }
    studies { name simulated atlas { id } counts { sc } }
  }
`,
  [ATLAS_REGIONS],
);

const QUESTION = {
  atlas: parseAsString,
  term: parseAsString.withDefault("age").withOptions({ limitUrlUpdates: debounce(300) }),
  modality: parseAsStringLiteral(["FC", "SC"] as const).withDefault("FC"),
  direction: parseAsStringLiteral(["RISING", "FALLING"] as const).withDefault("RISING"),
  studies: parseAsInteger.withDefault(2),
  tract: parseAsInteger,
};

export function ConvergencePage(): ReactNode {
  return (
    <Page
      title="Across studies"
      parent={{ label: "Runs", href: "/runs/" }}
      lead="Edges with the same finding in several studies, from all current runs on single studies."
    >
      <Loaded query={ATLASES} height={480}>
        {(data) => (data.studies.length > 0 ? <Question {...data} /> : <NoStudies />)}
      </Loaded>
    </Page>
  );
}

function Question({ atlases, studies }: ResultOf<typeof ATLASES>): ReactNode {
  const [asked, ask] = useQueryStates(QUESTION);
  const [term] = useDebouncedValue(asked.term.trim(), 250);
  const studiesOn = (id: string): typeof studies => studies.filter((study) => study.atlas.id === id);
  const ranked = sort(atlases, ({ id }) => -studiesOn(id).length);
  const atlas = ranked.find(({ id }) => id === asked.atlas) ?? ranked[0];
  const tract = asked.tract ?? (studiesOn(atlas.id).some(({ counts }) => counts.sc > 0) ? 50 : 0);
  const variables = {
    atlas: atlas.id,
    term,
    modality: asked.modality,
    direction: asked.direction,
    studies: asked.studies,
    structuralSupport: tract / 100,
  };
  const whole = { allowDecimal: false, allowNegative: false, clampBehavior: "strict" } as const;
  return (
    <>
      <Group className="card" align="flex-end">
        <Select
          label="Atlas"
          w={210}
          data={ranked.map(({ id, name }) => ({
            value: id,
            label: `${name} (${counted(studiesOn(id).length, "study", "studies")})`,
          }))}
          value={atlas.id}
          onChange={(id) => ask({ atlas: id })}
        />
        <Select
          label="Edges"
          w={80}
          data={["FC", "SC"]}
          value={asked.modality}
          onChange={(modality) => ask({ modality: modality as "FC" })}
        />
        <Select
          label="That"
          w={90}
          data={[
            { value: "RISING", label: "rise" },
            { value: "FALLING", label: "fall" },
          ]}
          value={asked.direction}
          onChange={(direction) => ask({ direction: direction as "RISING" })}
        />
        <TextInput
          label="With"
          w={130}
          value={asked.term}
          onChange={(event) => ask({ term: event.currentTarget.value })}
        />
        <NumberInput
          label="Fewest studies"
          w={120}
          min={1}
          max={99}
          {...whole}
          value={asked.studies}
          onChange={(value) => value !== "" && ask({ studies: Number(value) })}
        />
        <NumberInput
          label="Visits with a tract (%)"
          w={160}
          min={0}
          max={100}
          step={10}
          {...whole}
          value={tract}
          onChange={(value) => value !== "" && ask({ tract: Number(value) })}
        />
      </Group>
      <ConvergentEdges
        regions={atlas.regions}
        variables={variables}
        simulated={studiesOn(atlas.id).flatMap(({ name, simulated }) => (simulated ? name : []))}
      />
    </>
  );
}
