import type { TestServer } from "@commissure/e2e/server";
import { latency } from "./cost.ts";

const REGION = "7Networks_LH_Vis_1";
const VISIT = "id participantId age sex site phenotypes";

/** Times the queries that ask for one thing, which should not slow down as the study grows. */
export async function timeLookups(server: TestServer, study: string): Promise<[string, number][]> {
  const onStudy = (selection: string): string => `{ study(name: "${study}") { ${selection} } }`;
  const known = await server.graphql(
    onStudy("visits(first: 1) { nodes { id participantId networks { id } } }"),
  );
  const [{ id, participantId, networks }] = known.study.visits.nodes;
  const onNetwork = (selection: string): string => `{ network(id: "${networks[0].id}") { ${selection} } }`;
  const queries = {
    "A participant's visits": onStudy(
      `participant(participantId: "${participantId}") { visits { ${VISIT} } }`,
    ),
    "A page of visits": onStudy(`visits(first: 50) { totalCount nodes { ${VISIT} } }`),
    "A search among visits": onStudy(`visits(first: 50, search: "0007") { totalCount nodes { ${VISIT} } }`),
    "A visit's full matrix": `{ visit(id: "${id}") { values(kind: FC) } }`,
    "A visit's network": onNetwork("packedEdges { type source target weight }"),
    "A region's neighbours": onNetwork(
      `neighbours(region: "${REGION}") { region { label } edge { weight } }`,
    ),
    "A region's age curves": `{ regionCurves(sample: { study: "${study}" }, region: "${REGION}") { name curve { p } } }`,
  };
  const timings: [string, number][] = [];
  for (const [name, query] of Object.entries(queries))
    timings.push([name, await latency(() => server.graphql(query))]);
  return timings;
}
