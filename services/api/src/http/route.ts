import type { Request, Response } from "express";
import type { Role } from "../access/principal.ts";
import type { Context } from "../context.ts";

/** What GraphQL cannot carry: files in and out, and what other programs poll. */
export interface Route {
  method: "get" | "post" | "put" | "delete";
  path: string;
  role: Role;
  handle(
    request: Request<Record<string, string>>,
    response: Response,
    context: Context,
  ): void | Promise<void>;
}
