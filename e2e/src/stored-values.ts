import type { Answer, TestServer } from "./server.ts";

/** A study's visits by participant and name, each with its values of one kind as GraphQL serves them. */
export async function storedValues(
  server: TestServer,
  study: string,
  kind: string,
): Promise<{ participantId: string; values: Float32Array }[]> {
  const query = `query ($study: String!, $kind: MeasurementKind!, $after: String) { study(name: $study) {
    visits(first: 20, after: $after) { nodes { participantId values(kind: $kind) } pageInfo { hasNextPage endCursor } }
  } }`;
  const visits: Answer[] = [];
  for (let page: Answer; !page || page.pageInfo.hasNextPage; visits.push(...page.nodes)) {
    page = (await server.graphql(query, { study, kind: kind.toUpperCase(), after: page?.pageInfo.endCursor }))
      .study.visits;
  }
  return visits
    .filter(({ values }) => values !== null)
    .map(({ participantId, values }) => ({
      participantId,
      values: new Float32Array(new Uint8Array(Buffer.from(values, "base64")).buffer),
    }));
}
