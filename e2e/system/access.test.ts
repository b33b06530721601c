import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROUTES } from "@commissure/api/http/routes";
import { buildClientSchema, getIntrospectionQuery, getNamedType, isLeafType } from "graphql";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../src/process.ts";
import { jobEnded, startRun } from "../src/runs.ts";
import { server } from "../src/shared-server.ts";
import { importSimulated } from "../src/simulated-study.ts";
import { subscribe } from "../src/socket.ts";

/** Walks every root field and route. Each is aimed at one study, by tokens that must not reach it. */

const SECRET = "access-secret";
const OTHER = "access-other";
const ROLES = ["viewer", "analyst", "admin", "owner"];

/**
 * For each root field: the least role, the arguments, and for a listing the selection that would show the
 * study. Any other field must refuse a token for another study outright. A new field fails until it is here.
 */
const fieldsFor = ({ run, visit, network, upload, preview, participant }) => ({
  analyses: ["viewer", "", "{ name }"],
  atlases: ["viewer", "", "{ id }"],
  auditLog: ["admin"],
  cohort: ["viewer", `name: "${SECRET}"`],
  cohorts: ["viewer", "", "{ name }"],
  convergentEdges: ["viewer", 'atlas: "aal116", studies: 1, structuralSupport: 0', "{ totalCount }"],
  cypher: ["owner", 'statement: "RETURN 1"'],
  demoStudies: ["viewer", "", "{ name }"],
  importPreview: ["analyst", `id: "${preview}"`],
  importSettings: ["viewer", "", "{ __typename }"],
  job: ["viewer", `id: "${run}"`],
  jobs: ["viewer", "", "{ nodes { title } }"],
  me: ["viewer", "", "{ studies }"],
  network: ["viewer", `id: "${network}"`],
  previewCohort: ["viewer", `criteria: { studies: ["${SECRET}"] }`],
  regionCurves: ["viewer", `region: "Precentral_L", sample: { study: "${SECRET}" }`],
  run: ["viewer", `id: "${run}"`],
  runs: ["viewer", "", "{ nodes { title } }"],
  studies: ["viewer", "", "{ name }"],
  study: ["viewer", `name: "${SECRET}"`],
  tokens: ["admin"],
  visit: ["viewer", `id: "${visit}"`],
  cancelJob: ["analyst", `id: "${run}"`],
  commitImport: ["analyst", `previewId: "${preview}"`],
  createCohort: ["analyst", `name: "stolen", criteria: { studies: ["${OTHER}", "${SECRET}"] }`],
  createDemo: ["admin"],
  createToken: ["admin", 'name: "raised", role: ADMIN'],
  createUpload: ["analyst", "", " "],
  deleteCohort: ["analyst", `cohort: "${SECRET}"`],
  deleteRun: ["analyst", `id: "${run}"`],
  deleteStudy: ["admin", `study: "${SECRET}"`],
  discardUpload: ["analyst", `id: "${upload}"`],
  materialiseNetwork: ["analyst", `visit: "${visit}"`],
  previewImport: ["analyst", `input: { study: "${SECRET}", uploadId: "${upload}" }`],
  removeDemo: ["admin"],
  revokeToken: ["admin", 'name: "access-viewer"'],
  startRun: [
    "analyst",
    `analysis: "replicate", samples: [{ study: "${OTHER}" }], parameters: { run: "${run}" }`,
  ],
  withdrawParticipant: ["admin", `study: "${SECRET}", participantId: "${participant}"`],
  jobProgress: ["viewer", `id: "${run}"`],
});

/** Routes that hold nothing of any study. */
const GENERAL_ROUTES = ["/health", "/ready", "/metrics"];

const tokens = {};
let targets, operations;

beforeAll(async () => {
  await importSimulated(server, SECRET, { atlas: "aal116", visitCount: 60, seed: 1 });
  await importSimulated(server, OTHER, { atlas: 12, visitCount: 4, seed: 2 });
  const create =
    "mutation ($name: String!, $role: Role!, $studies: [String!]) { createToken(name: $name, role: $role, studies: $studies) }";
  for (const role of ROLES.slice(0, 3)) {
    tokens[role] = (
      await server.graphql(create, {
        name: `access-${role}`,
        role: role.toUpperCase(),
        studies: role === "admin" ? null : [SECRET],
      })
    ).createToken;
  }
  tokens.stranger = (
    await server.json("token", "create", "access-stranger", "--role", "admin", "--study", OTHER)
  ).token;

  const run = await startRun(server, "edge-model", SECRET, { permutations: 100 });
  expect((await jobEnded(server, run)).state).toBe("SUCCEEDED");
  const { createUpload: upload } = await server.graphql(
    `mutation { createUpload createCohort(name: "${SECRET}", criteria: { studies: ["${SECRET}", "${OTHER}"] }) { id } }`,
  );
  const { previewImport } = await server.graphql(
    `mutation { previewImport(input: { study: "${SECRET}", uploadId: "${upload}" }) { id } }`,
  );
  const { study } = await server.graphql(
    `{ study(name: "${SECRET}") { visits(first: 1) { nodes { id participantId networks { id } } } } }`,
  );
  const [{ id: visit, participantId: participant, networks }] = study.visits.nodes;
  targets = { run, visit, participant, upload, preview: previewImport.id, network: networks[0].id };

  const schema = buildClientSchema(await server.graphql(getIntrospectionQuery()));
  const roots = {
    query: schema.getQueryType(),
    mutation: schema.getMutationType(),
    subscription: schema.getSubscriptionType(),
  };
  const known = fieldsFor(targets);
  const fields = Object.entries(roots).flatMap(([kind, type]) =>
    Object.values(type.getFields()).map((field) => ({ kind, field })),
  );
  expect(fields.map(({ field }) => field.name).sort()).toEqual(Object.keys(known).sort());
  operations = fields.map(({ kind, field: { name, type } }) => {
    const [role, args, listing] = known[name];
    const selection = listing ?? (isLeafType(getNamedType(type)) ? "" : "{ __typename }");
    return { name, kind, role, listing, text: `${kind} { ${name}${args ? `(${args})` : ""} ${selection} }` };
  });
});

async function send(token, { kind, text }) {
  return kind === "subscription" ? (await subscribe(server.as(token), text))[0] : server.as(token).ask(text);
}

const codeOf = (answer) => answer.errors?.[0].extensions?.code;

function call(token, { method, path }) {
  const { run, network, upload } = targets;
  const values = {
    run,
    job: run,
    network,
    id: upload,
    study: SECRET,
    cohort: SECRET,
    table: "edges",
    hash: "0".repeat(64),
  };
  const address = path.replaceAll(
    /:(\w+)/g,
    (_, name) => values[name] ?? expect.unreachable(`No value for :${name}`),
  );
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return fetch(new URL(address, server.url), { method, headers });
}

test.each([
  ["a missing token", ""],
  ["an unknown token", "0".repeat(64)],
])("everything refuses %s", async (_case, token) => {
  for (const operation of operations.filter(({ kind }) => kind !== "subscription")) {
    const headers = {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const response = await fetch(`${server.url}/graphql`, {
      method: "POST",
      headers,
      body: JSON.stringify({ query: operation.text }),
    });
    expect(response.status, operation.name).toBe(401);
  }
  await expect(send(token, operations.at(-1))).rejects.toThrow("401");
  const script = /\/_next\/static\/[^"]+\.js/.exec(readFileSync(join(ROOT, "web/out/index.html"), "utf8"))[0];
  const pages = ["/", "/runs/", "/graphiql", "/graphiql/static/ruru.js", script].map((path) => ({
    method: "get",
    path,
  }));
  for (const route of [...ROUTES, ...pages]) expect((await call(token, route)).status, route.path).toBe(401);
  for (const page of pages) expect((await call(server.token, page)).status, page.path).toBe(200);
});

test("everything refuses too low a role", async () => {
  const below = (role) => ROLES.slice(0, ROLES.indexOf(role));
  for (const operation of operations) {
    for (const role of below(operation.role))
      expect(codeOf(await send(tokens[role], operation)), `${operation.name} as ${role}`).toBe("FORBIDDEN");
  }
  for (const route of ROUTES) {
    if (route.method !== "get" || /studies|cohorts|worker/.test(route.path))
      expect(route.role, route.path).not.toBe("viewer");
    for (const role of below(route.role))
      expect((await call(tokens[role], route)).status, `${route.path} as ${role}`).toBe(403);
  }
});

test("everything refuses another study's token, though it is an admin's", async () => {
  for (const operation of operations) {
    const answer = await send(tokens.stranger, operation);
    if (operation.listing) {
      expect(
        answer.errors?.filter((error) => error.extensions.code !== "NOT_FOUND") ?? [],
        operation.name,
      ).toEqual([]);
      expect(JSON.stringify(answer.data), operation.name).not.toMatch(
        /access-secret|aal116|"totalCount":[1-9]/,
      );
    } else {
      expect(["NOT_FOUND", "FORBIDDEN"], `${operation.name}: ${JSON.stringify(answer)}`).toContain(
        codeOf(answer),
      );
    }
  }
  for (const route of ROUTES.filter(({ path }) => !GENERAL_ROUTES.includes(path))) {
    expect([403, 404], route.path).toContain((await call(tokens.stranger, route)).status);
  }
});

test("the same requests reach the study with the right token", async () => {
  for (const operation of operations.filter(
    ({ kind, name }) => kind !== "mutation" && name !== "importPreview",
  )) {
    expect((await send(server.token, operation)).errors, operation.name).toBeUndefined();
  }
  for (const route of ROUTES.filter(({ path }) => /^\/download\/(runs|networks|studies)/.test(path))) {
    const response = await call(tokens.analyst, route);
    expect(response.status, route.path).toBe(200);
    await response.arrayBuffer();
  }
  const { studies, cohorts } = await server
    .as(tokens.viewer)
    .graphql("{ studies { name } cohorts { name } }");
  expect(studies).toEqual([{ name: SECRET }]);
  // The cohort draws on both studies, and this token sees only one.
  expect(cohorts).toEqual([]);
});

test("tokens are stored hashed, and revoking one ends its open socket", async () => {
  const { token } = await server.json("token", "create", "access-revoked", "--role", "analyst");
  expect(JSON.stringify(await server.cypher("MATCH (token:Token) RETURN token"))).not.toContain(token);
  const holder = server.as(token);
  const id = await startRun(holder, "joint-gcn", SECRET, { epochs: 5000 });
  const watching = expect(
    subscribe(holder, `subscription { jobProgress(id: "${id}") { state } }`),
  ).rejects.toThrow(/Closed/);
  await server.json("token", "revoke", "access-revoked");
  await watching;
  expect((await holder.fetch("/health")).status).toBe(401);
  await server.graphql(`mutation { cancelJob(id: "${id}") { id } }`);
});

test("the audit log says who imported and exported what", async () => {
  const { auditLog } = await server.graphql("{ auditLog(first: 1000) { nodes { actor action subject } } }");
  expect(auditLog.nodes).toContainEqual({ actor: "owner", action: "import", subject: SECRET });
  expect(auditLog.nodes).toContainEqual({
    actor: "access-analyst",
    action: "export study",
    subject: expect.stringContaining(SECRET),
  });
});
