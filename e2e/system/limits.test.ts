import { once } from "node:events";
import { request } from "node:http";
import { getIntrospectionQuery } from "graphql";
import { describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { server } from "../src/shared-server.ts";
import { subscribe } from "../src/socket.ts";

const messageOf = async (query) => (await server.ask(query)).errors?.[0].message;
const nest = (depth) => `${"participant { visits { ".repeat(depth)} id ${"} }".repeat(depth)}`;

describe("GraphQL refuses", () => {
  test("a query that nests too deep, through fragments too", async () => {
    expect(await messageOf(`{ visit(id: "x") { ${nest(7)} } }`)).toMatch(/depth limit/);
    expect(await messageOf(`{ visit(id: "x") { ...Deep } } fragment Deep on Visit { ${nest(7)} }`)).toMatch(
      /depth limit/,
    );
  });

  test("a query that costs too much, also when a variable gives the page size", async () => {
    const costly =
      "query ($n: Int!) { studies { visits(first: $n) { nodes { networks { edges(first: $n) { nodes { weight } } } } } } }";
    expect((await server.ask(costly, { n: 1000 })).errors[0].message).toMatch(/costs \d+/);
    expect((await server.ask(costly, { n: 1 })).errors).toBeUndefined();
  });

  test("too many tokens, too large a page and too large a body", async () => {
    expect(await messageOf(`{ ${"__typename ".repeat(3000)} }`)).toMatch(/2500 tokens/);
    expect(await messageOf("{ runs(first: 1001) { totalCount } }")).toMatch(/between 0 and 1000/);
    const body = JSON.stringify({ query: "{ __typename }", variables: { text: "x".repeat(2 ** 20) } });
    const response = await server.fetch("/graphql", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    expect(response.status).toBe(413);
  });

  test("a malformed body, without quoting it or showing a stack", async () => {
    const response = await server.fetch("/graphql", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: "{sub-0042",
    });
    expect(response.status).toBe(400);
    expect(await response.text()).not.toMatch(/sub-0042|node_modules/);
  });

  test("nothing that the schema's own tools send", async () => {
    expect((await server.graphql(getIntrospectionQuery())).__schema.types.length).toBeGreaterThan(50);
  });
});

describe("the WebSocket refuses", () => {
  test("queries and mutations", async () => {
    await expect(subscribe(server, "{ studies { name } }")).rejects.toThrow(/only subscriptions/);
  });

  test("what HTTP would refuse", async () => {
    await expect(
      subscribe(server, `subscription { jobProgress(id: "x") { ${"id ".repeat(3000)} } }`),
    ).rejects.toThrow(/2500 tokens/);
  });

  test("too large a message", async () => {
    const headers = { authorization: `Bearer ${server.token}` };
    const socket = new WebSocket(`${server.url}/graphql`, "graphql-transport-ws", { headers });
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    socket.send("x".repeat(2 ** 20 + 1));
    expect((await once(socket, "close"))[0]).toBe(1009);
  });

  test("another site's page", async () => {
    await expect(
      subscribe(server, "subscription { __typename }", {}, { origin: "http://other.example" }),
    ).rejects.toThrow(/403/);
  });
});

describe("a browser", () => {
  test("signs in by the printed address, which leaves a strict cookie and no token in the address", async () => {
    const response = await fetch(`${server.url}/runs/?id=1&token=${server.token}`, { redirect: "manual" });
    expect([response.status, response.headers.get("location")]).toEqual([303, "/runs/?id=1"]);
    const cookie = response.headers.get("set-cookie");
    expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect((await fetch(`${server.url}/health`, { headers: { cookie: cookie.split(";")[0] } })).status).toBe(
      200,
    );
  });

  test("is never sent on to another site", async () => {
    const response = await fetch(`${server.url}/.//other.example/?token=${server.token}`, {
      redirect: "manual",
    });
    expect(new URL(response.headers.get("location"), server.url).origin).toBe(server.url);
  });

  test("on another site or port is refused, even with the token", async () => {
    for (const origin of ["http://other.example", "http://127.0.0.1:1", "null"]) {
      expect((await server.fetch("/health", { headers: { origin } })).status).toBe(403);
    }
  });

  test("that reached the server under an unknown name is refused", async () => {
    const headers = { host: "rebound.example", authorization: `Bearer ${server.token}` };
    const [response] = await once(request(`${server.url}/health`, { headers }).end(), "response");
    expect(response.resume().statusCode).toBe(403);
  });

  test.each(["/", "/graphiql"])("may load nothing from outside on %s", async (path) => {
    const response = await server.fetch(path);
    expect(response.status).toBe(200);
    const policy = response.headers.get("content-security-policy");
    expect(policy).toMatch(/^default-src 'self'; script-src 'self'( 'sha256-[^']+')+;/);
    expect(await response.text()).not.toMatch(/(src|href)="https?:/);
  });
});

test("metrics count requests by route, never by address", async () => {
  await server.fetch("/download/runs/sub-0042/summary.json");
  const metrics = await (await server.fetch("/metrics")).text();
  expect(metrics).toContain('route="/download/runs/:run/summary.json",status="404"');
  expect(metrics).toContain("commissure_database_up 1");
  expect(metrics).not.toContain("sub-0042");
});
