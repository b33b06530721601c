import { type Database, isUniquenessViolation } from "./database.ts";
import { StoreError } from "./errors.ts";
import type { Scope } from "./page.ts";

export interface Token {
  id: string;
  name: string;
  role: "viewer" | "analyst" | "admin";
  scope: Scope;
  createdAt: string;
  revokedAt: string | null;
}

const TOKEN = "token {.id, .name, .role, .scope, .createdAt, .revokedAt} AS token";

export async function saveToken(db: Database, token: Token, hash: string): Promise<void> {
  try {
    await db.write("MERGE (token:Token {id: $token.id}) SET token = $token", { token: { ...token, hash } });
  } catch (error) {
    if (!isUniquenessViolation(error)) throw error;
    throw new StoreError(`A token named "${token.name}" was issued before. Choose another name.`);
  }
}

export async function findLiveToken(db: Database, hash: string): Promise<Token | undefined> {
  const rows = await db.read<{ token: Token }>(
    `MATCH (token:Token {hash: $hash}) WHERE token.revokedAt IS NULL RETURN ${TOKEN}`,
    { hash },
  );
  return rows[0]?.token;
}

export async function listTokens(db: Database): Promise<Token[]> {
  const rows = await db.read<{ token: Token }>(`MATCH (token:Token) RETURN ${TOKEN} ORDER BY token.name`);
  return rows.map((row) => row.token);
}

/** The token stays on record, so that its name in the audit log means one holder for good. */
export async function revokeToken(db: Database, name: string): Promise<Token | undefined> {
  const rows = await db.write<{ token: Token }>(
    `MATCH (token:Token {name: $name}) SET token.revokedAt = coalesce(token.revokedAt, $now) RETURN ${TOKEN}`,
    { name, now: new Date().toISOString() },
  );
  return rows[0]?.token;
}
