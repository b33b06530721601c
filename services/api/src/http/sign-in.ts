import type { RequestHandler } from "express";
import { checkSource, signInCookie, tokenOf } from "../access/credentials.ts";
import { createContext, type Services } from "../context.ts";

export const SIGN_IN_PAGE = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>Sign in · Commissure</title>
<main style="font: 16px/1.5 system-ui; max-width: 28rem; margin: 20vh auto; padding: 0 1rem">
<h1>Commissure</h1>
<p>Open the address that the server printed when it started, or paste your token here.</p>
<form style="display: flex; gap: .5rem">
<input name="token" type="password" aria-label="Token" required autofocus style="flex: 1; font: inherit; padding: .4rem">
<button style="font: inherit; padding: .4rem 1rem">Sign in</button>
</form></main></html>`;

/** Lets no request pass without a valid token. A page's `?token=` becomes a cookie and leaves the address. */
export function signIn(services: Services): RequestHandler {
  const { gate, home, allowedHosts } = services;
  return async (request, response, next) => {
    checkSource(request, allowedHosts);
    const address = request.socket.remoteAddress ?? "";
    const { token } = request.query;
    if (request.method === "GET" && typeof token === "string") {
      await gate.admit(token.trim(), address);
      const target = new URL(request.originalUrl, "http://localhost");
      target.searchParams.delete("token");
      response.append("Set-Cookie", signInCookie(request, home, token.trim()));
      // A path that starts with two slashes would name another host.
      return response.redirect(303, target.pathname.replace(/^\/+/, "/") + target.search);
    }
    response.locals.context = createContext(services, await gate.admit(tokenOf(request, home), address));
    next();
  };
}
