import { randomUUID } from "node:crypto";
import { type AuditEntry, pageOfAudit } from "@commissure/graph-db/audit";
import { findStudies } from "@commissure/graph-db/studies";
import { listTokens, saveToken, type Token } from "@commissure/graph-db/tokens";
import { Arg, Args, Ctx, Mutation, Query, Resolver } from "type-graphql";
import { hashToken } from "../access/gate.ts";
import { requireStudy } from "../access/lookups.ts";
import { OWNER, type Principal, requireAllStudies } from "../access/principal.ts";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { type Connection, PageArgs, paginate } from "../graphql/connection.ts";
import { newToken } from "../home/home.ts";
import { AuditEntryConnection, RoleEnum, TokenType } from "./token.types.ts";

const TOKEN_NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._@-]{0,63}$/u;

async function describe({ db }: Context, token: Principal | Token): Promise<TokenType> {
  const studies = token.scope && (await findStudies(db, token.scope)).map((study) => study.name);
  return { ...token, studies };
}

@Resolver()
export class TokenResolver {
  @Requires("viewer")
  @Query(() => TokenType, { description: "The token that this request came with." })
  me(@Ctx() context: Context): Promise<TokenType> {
    return describe(context, context.principal);
  }

  @Requires("admin")
  @Query(() => [TokenType], { description: "Every named token, revoked ones too." })
  async tokens(@Ctx() context: Context): Promise<TokenType[]> {
    requireAllStudies(context.principal);
    return Promise.all((await listTokens(context.db)).map((token) => describe(context, token)));
  }

  @Requires("admin")
  @Mutation(() => String, {
    description: "Issues a token and returns its secret, which cannot be shown again.",
  })
  async createToken(
    @Arg("name", () => String, { description: "Whose it is, as the audit log will say." }) name: string,
    @Arg("role", () => RoleEnum, { description: "Viewer, analyst or admin." }) role: Principal["role"],
    @Arg("studies", () => [String], {
      nullable: true,
      description: "Limits it to these studies, by name or id.",
    })
    studies: string[] | null,
    @Ctx() context: Context,
  ): Promise<string> {
    requireAllStudies(context.principal);
    if (role === "owner")
      throw new ApiError("BAD_USER_INPUT", "Only the home has an owner's token. Choose admin.");
    if (!TOKEN_NAME.test(name) || name.trim().toLowerCase() === OWNER.name) {
      throw new ApiError(
        "BAD_USER_INPUT",
        'A token\'s name is up to 64 letters, digits, spaces and . _ @ -, and is not "owner".',
      );
    }
    const scope = studies
      ? await Promise.all(studies.map(async (study) => (await requireStudy(context, study)).id))
      : null;
    const secret = newToken();
    const token = {
      id: randomUUID(),
      name,
      role,
      scope,
      createdAt: new Date().toISOString(),
      revokedAt: null,
    };
    await saveToken(context.db, token, hashToken(secret));
    await context.audit("create token", `${name} (${role})`);
    return secret;
  }

  @Requires("admin")
  @Mutation(() => TokenType, { description: "Ends a token's access at once, open sockets included." })
  async revokeToken(
    @Arg("name", () => String, { description: "The token's name." }) name: string,
    @Ctx() context: Context,
  ): Promise<TokenType> {
    requireAllStudies(context.principal);
    const token = await context.gate.revoke(name);
    if (!token) throw new ApiError("NOT_FOUND", `There is no token "${name}".`);
    await context.audit("revoke token", name);
    return describe(context, token);
  }

  @Requires("admin")
  @Query(() => AuditEntryConnection, { description: "Who imported, exported or deleted what, newest first." })
  auditLog(
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db, principal }: Context,
  ): Promise<Connection<AuditEntry>> {
    requireAllStudies(principal);
    return paginate(page, (slice) => pageOfAudit(db, slice));
  }
}
