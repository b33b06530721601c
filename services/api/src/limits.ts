/** What the API refuses to go past. `docs/server.md` states them; all lie well above real use. */
export const LIMITS = {
  bodyBytes: 2 ** 20,
  queryTokens: 2500,
  queryDepth: 12,
  queryCost: 250_000,
  pageSize: 1000,
  tableRows: 20_000,
  subscriptionsPerSocket: 100,
  socketsPerToken: 200,
  /** Requests and socket messages are counted per token over windows of this length. */
  rateWindowSeconds: 10,
  requestsPerSecond: 2000,
} as const;
