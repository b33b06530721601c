import type { ApolloServer } from "@apollo/server";
import { expressMiddleware } from "@as-integrations/express5";
import express, { type Express, type Request } from "express";
import helmet from "helmet";
import { requireRole } from "../access/principal.ts";
import type { Context, Services } from "../context.ts";
import { ApiError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { contentPolicy } from "./content-policy.ts";
import { dashboard } from "./dashboard.ts";
import { graphiqlFiles, graphiqlPage } from "./graphiql.ts";
import { observeRequests } from "./monitoring.ts";
import { refuse } from "./refusals.ts";
import { ROUTES } from "./routes.ts";
import { signIn } from "./sign-in.ts";

export function createApp(services: Services, apollo: ApolloServer<Context>, pages: string): Express {
  const app = express().disable("etag");
  const policy = contentPolicy();
  app.use(observeRequests(services.log));
  // Under Helmet's `no-referrer`, browsers send `Origin: null` even to the page's own server. HTTPS is the proxy's to promise.
  app.use(
    helmet({
      contentSecurityPolicy: false,
      strictTransportSecurity: false,
      referrerPolicy: { policy: "same-origin" },
    }),
  );
  app.use((_request, response, next) => {
    response.set({ "Content-Security-Policy": policy, "Cache-Control": "no-store" });
    next();
  });
  app.use(signIn(services));

  app.all(
    "/graphql",
    express.json({ limit: LIMITS.bodyBytes }),
    (request, _response, next) => {
      // Apollo answers 500 where no body was parsed, as on a GET.
      request.body ??= {};
      next();
    },
    expressMiddleware(apollo, { context: async ({ res }) => res.locals.context }),
  );
  for (const { method, path, role, handle } of ROUTES) {
    app[method](path, (request, response) => {
      requireRole(response.locals.context.principal, role);
      return handle(request as Request<Record<string, string>>, response, response.locals.context);
    });
  }
  app.get("/graphiql", graphiqlPage);
  app.use(graphiqlFiles, dashboard(pages), () => {
    throw new ApiError("NOT_FOUND", "There is nothing at this address.");
  });
  app.use(refuse(services.log));
  return app;
}
