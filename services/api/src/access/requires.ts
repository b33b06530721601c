import { Extensions, UseMiddleware } from "type-graphql";
import type { Context } from "../context.ts";
import { type Role, requireRole } from "./principal.ts";

/** The least role for a field. The schema refuses to build while a root field lacks one. */
export function Requires(role: Role): MethodDecorator {
  const guard = UseMiddleware(({ context }, next) => {
    requireRole((context as Context).principal, role);
    return next();
  });
  return (target, key, descriptor) => {
    Extensions({ role })(target, key, descriptor);
    guard(target, key, descriptor);
  };
}
