import { createHash, timingSafeEqual } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Database } from "@commissure/graph-db/database";
import { findLiveToken, revokeToken, type Token } from "@commissure/graph-db/tokens";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { ApiError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { OWNER, type Principal } from "./principal.ts";

/** Tokens are long and random, so a fast hash is as safe as a slow one. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Decides whose request this is, and whether they have sent too many. Emits `revoked` with a token's name. */
export class Gate extends EventEmitter<{ revoked: [name: string] }> {
  readonly #db: Database;
  readonly #ownerHash: Buffer;
  readonly #rate: RateLimiterMemory;
  /** Live tokens by hash. Only this process revokes them, so the entries cannot go stale. */
  readonly #known = new Map<string, Principal>();
  readonly #revokedNames = new Set<string>();

  constructor(db: Database, ownerToken: string, requestsPerSecond: number) {
    super();
    this.#db = db;
    this.#ownerHash = Buffer.from(hashToken(ownerToken));
    const duration = LIMITS.rateWindowSeconds;
    this.#rate = new RateLimiterMemory({ points: requestsPerSecond * duration, duration });
  }

  /** `address` is the client's, and pays for looking up a token that the gate has not seen. */
  async admit(token: string | undefined, address: string): Promise<Principal> {
    const principal = token ? await this.#identify(hashToken(token), address) : undefined;
    if (!principal || this.#revokedNames.has(principal.name)) {
      throw new ApiError(
        "UNAUTHENTICATED",
        "A valid token is needed. Open the address that `commissure serve` printed, or send `Authorization: Bearer TOKEN`.",
      );
    }
    await this.count(principal);
    return principal;
  }

  count({ name }: Principal): Promise<void> {
    return this.#consume(`token ${name}`);
  }

  async revoke(name: string): Promise<Token | undefined> {
    const token = await revokeToken(this.#db, name);
    if (token) {
      this.#revokedNames.add(name);
      this.emit("revoked", name);
    }
    return token;
  }

  async #identify(hash: string, address: string): Promise<Principal | undefined> {
    if (timingSafeEqual(Buffer.from(hash), this.#ownerHash)) return OWNER;
    if (!this.#known.has(hash)) {
      await this.#consume(`address ${address}`);
      const token = await findLiveToken(this.#db, hash);
      if (token) this.#known.set(hash, { name: token.name, role: token.role, scope: token.scope });
    }
    return this.#known.get(hash);
  }

  async #consume(key: string): Promise<void> {
    await this.#rate.consume(key).catch(() => {
      throw new ApiError("TOO_MANY_REQUESTS", `Too many requests. Wait ${LIMITS.rateWindowSeconds} seconds.`);
    });
  }
}
