import { readFileSync } from "node:fs";
import { join } from "node:path";
import express, { type RequestHandler } from "express";
import { contentPolicy } from "./content-policy.ts";

/** A rebuild may remove a page just after it was found, and an error thrown here would end the server. */
function pageText(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

/** Serves the dashboard's exported pages from a folder. */
export function dashboard(pages: string): RequestHandler {
  return express.static(pages, {
    setHeaders: (response, file) => {
      // Next names its static files by their content.
      const isImmutable = file.startsWith(join(pages, "_next", "static"));
      response.setHeader(
        "Cache-Control",
        isImmutable ? "private, max-age=31536000, immutable" : "private, no-cache",
      );
      if (file.endsWith(".html"))
        response.setHeader("Content-Security-Policy", contentPolicy(pageText(file)));
    },
  });
}
