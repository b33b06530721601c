import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { parseCookie, stringifySetCookie } from "cookie";
import { ApiError } from "../errors.ts";
import type { Home } from "../home/home.ts";

/** Cookies ignore the port, so each home on a machine has its own name. */
const cookieName = (home: Home): string => `commissure-${home.id.slice(0, 8)}`;

const COOKIE_SECONDS = 30 * 24 * 3600;

function bearerToken(authorization: unknown): string | undefined {
  return typeof authorization === "string" ? /^Bearer +(\S+)$/i.exec(authorization)?.[1] : undefined;
}

export function tokenOf({ headers }: IncomingMessage, home: Home): string | undefined {
  return bearerToken(headers.authorization) ?? parseCookie(headers.cookie ?? "")[cookieName(home)];
}

export function signInCookie({ headers }: IncomingMessage, home: Home, token: string): string {
  return stringifySetCookie({
    name: cookieName(home),
    value: token,
    path: "/",
    httpOnly: true,
    sameSite: "strict",
    secure: headers["x-forwarded-proto"] === "https",
    maxAge: COOKIE_SECONDS,
  });
}

/**
 * Refuses what another site could make a browser send. An unknown host name would be DNS rebinding; an
 * address cannot be rebound. A strict cookie still goes to this server from other ports, hence the Origin.
 */
export function checkSource({ headers }: IncomingMessage, allowedHosts: string[]): void {
  const hostname = URL.parse(`http://${headers.host ?? ""}`)?.hostname ?? "";
  if (!isIP(hostname.replace(/^\[|\]$/g, "")) && !["localhost", ...allowedHosts].includes(hostname)) {
    throw new ApiError(
      "FORBIDDEN",
      "This server does not answer to that host name. Start it with --allow-host NAME.",
    );
  }
  if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== headers.host) {
    throw new ApiError("FORBIDDEN", "Requests from other sites are refused.");
  }
}
