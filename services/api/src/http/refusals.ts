import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { ApiError, toApiError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { SIGN_IN_PAGE } from "./sign-in.ts";

/** Express's own errors carry a status, and a message that may quote the body or a path. */
function fromExpress({ status }: { status?: number }): ApiError | undefined {
  if (status === 413)
    return new ApiError(
      "TOO_LARGE",
      `A request may hold ${LIMITS.bodyBytes / 2 ** 20} MB. Upload files instead.`,
    );
  if (status === 404) return new ApiError("NOT_FOUND", "There is nothing at this address.");
  if (status && status < 500)
    return new ApiError("BAD_USER_INPUT", "The request is malformed. GraphQL takes JSON in UTF-8.");
  return undefined;
}

/** Answers every failed request in GraphQL's shape, so that clients read one kind of error. */
export function refuse(log: Logger): ErrorRequestHandler {
  return (error, request, response, _next) => {
    if (error?.code === "ERR_STREAM_PREMATURE_CLOSE") return;
    const { status, code, message } =
      error instanceof ApiError ? error : (fromExpress(error) ?? toApiError(error));
    if (status === 500) log.error({ error }, "A request failed unexpectedly");
    // A download that breaks off must not look complete.
    if (response.headersSent) return void response.destroy();
    response.removeHeader("Content-Disposition");
    if (status === 429) response.set("Retry-After", String(LIMITS.rateWindowSeconds));
    if (status === 401) response.set("WWW-Authenticate", "Bearer");
    if (status === 401 && request.accepts("json", "html") === "html")
      response.status(status).type("html").send(SIGN_IN_PAGE);
    else
      response
        .status(status)
        .type("json")
        .json({ errors: [{ message, extensions: { code } }] });
  };
}
