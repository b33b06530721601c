import { explainFailure, isForUser } from "@commissure/compute/errors";
import { DatabaseUnavailableError } from "@commissure/graph-db/errors";

const STATUS = {
  /** The request is wrong, and the message says how to put it right. */
  BAD_USER_INPUT: 400,
  /** No token, or one that is unknown or revoked. */
  UNAUTHENTICATED: 401,
  /** The token's role is too low, or the request came from another site. */
  FORBIDDEN: 403,
  /** Nothing by that name, or nothing that this token may see: the two look alike on purpose. */
  NOT_FOUND: 404,
  /** Past a stated limit of size. */
  TOO_LARGE: 413,
  TOO_MANY_REQUESTS: 429,
  /** Our fault. The details are in the log, never in the answer. */
  INTERNAL_SERVER_ERROR: 500,
  /** The database is away, or the disk is full. Trying again later is safe. */
  UNAVAILABLE: 503,
} as const;

export type ErrorCode = keyof typeof STATUS;

export class ApiError extends Error {
  readonly expose = true;
  readonly code: ErrorCode;
  readonly status: number;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
    this.status = STATUS[code];
  }
}

/** What a client may be told about an error. */
export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof DatabaseUnavailableError) return new ApiError("UNAVAILABLE", error.message);
  const explanation = explainFailure(error);
  if (explanation) return new ApiError(isForUser(error) ? "BAD_USER_INPUT" : "UNAVAILABLE", explanation);
  return new ApiError(
    "INTERNAL_SERVER_ERROR",
    "Commissure failed unexpectedly. The server's log shows where.",
  );
}
