import { createHash } from "node:crypto";

/** Lets a page load from this server alone, and run no inline script but those that we built into it. */
export function contentPolicy(builtHtml = ""): string {
  const hashes = [...builtHtml.matchAll(/<script[^>]*>(.*?)<\/script>/gs)]
    .filter(([, script]) => script)
    .map(([, script]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(" "),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
