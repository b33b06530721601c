import type { RequestHandler } from "express";
import { ruruHTML } from "ruru/server";
import { serveStatic } from "ruru/static";
import { contentPolicy } from "./content-policy.ts";
import { EXAMPLE_QUERIES } from "./example-queries.ts";

const STATIC_PATH = "/graphiql/static/";

const page = ruruHTML({
  endpoint: "/graphql",
  subscriptionEndpoint: "/graphql",
  staticPath: STATIC_PATH,
  htmlParts: { titleTag: '<title>GraphiQL · Commissure</title><link rel="icon" href="/icon.svg">' },
  clientConfig: { defaultQuery: EXAMPLE_QUERIES, debugTools: [] },
});

export const graphiqlFiles: RequestHandler = serveStatic(STATIC_PATH);

export const graphiqlPage: RequestHandler = (_request, response) => {
  response.set("Content-Security-Policy", contentPolicy(page)).type("html").send(page);
};
