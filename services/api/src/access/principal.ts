import type { Scope } from "@commissure/graph-db/page";
import { ApiError } from "../errors.ts";

/**
 * Each role may do all that the one before it may. A viewer reads; an analyst imports, makes cohorts, runs
 * and exports; an admin deletes, withdraws and issues tokens; the home's owner also runs Cypher.
 */
export const ROLES = ["viewer", "analyst", "admin", "owner"] as const;
export type Role = (typeof ROLES)[number];

/** Whoever holds the request's token. */
export interface Principal {
  name: string;
  role: Role;
  scope: Scope;
}

export const OWNER: Principal = { name: "owner", role: "owner", scope: null };

export function requireRole({ role }: Principal, needed: Role): void {
  if (ROLES.indexOf(role) < ROLES.indexOf(needed)) {
    throw new ApiError("FORBIDDEN", `This needs the role ${needed}; your token's role is ${role}.`);
  }
}

/** For what reaches beyond any one study, such as making a new one. */
export function requireAllStudies({ scope }: Principal): void {
  if (scope !== null) throw new ApiError("FORBIDDEN", "This needs a token that is not limited to studies.");
}

export function maySee({ scope }: Principal, studyIds: string[]): boolean {
  return scope === null || (studyIds.length > 0 && studyIds.every((id) => scope.includes(id)));
}
