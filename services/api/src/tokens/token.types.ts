import { Field, ObjectType } from "type-graphql";
import type { Role } from "../access/principal.ts";
import { connectionOf } from "../graphql/connection.ts";
import { enumOf } from "../graphql/enums.ts";

export const RoleEnum = enumOf<Role>("Role", "What a token may do. Each role includes those below it.", {
  viewer: "Reads studies and results.",
  analyst: "Also imports, makes cohorts, runs analyses and exports studies.",
  admin: "Also deletes studies, withdraws participants and issues tokens.",
  owner: "The token in the home's own folder. Also runs Cypher.",
});

@ObjectType("Token", { description: "A named right of access. Only a hash of its secret is stored." })
export class TokenType {
  @Field(() => String, { description: "Whose it is." })
  name!: string;

  @Field(() => RoleEnum, { description: "What it may do." })
  role!: string;

  @Field(() => [String], {
    nullable: true,
    description: "The names of the studies that it is limited to, or null for all.",
  })
  studies!: string[] | null;

  @Field(() => String, {
    nullable: true,
    description: "When it was issued, in ISO 8601. Given only to admins.",
  })
  createdAt?: string;

  @Field(() => String, { nullable: true, description: "When it was revoked, in ISO 8601." })
  revokedAt?: string | null;
}

@ObjectType("AuditEntry", { description: "One import, export, deletion or change of access." })
class AuditEntryType {
  @Field(() => String, { description: "When, in ISO 8601." })
  at!: string;

  @Field(() => String, { description: "The name of the token." })
  actor!: string;

  @Field(() => String, { description: "What was done." })
  action!: string;

  @Field(() => String, { description: "The study, cohort, run or token concerned; never a participant." })
  subject!: string;
}

export const AuditEntryConnection = connectionOf("AuditEntry", () => AuditEntryType);
