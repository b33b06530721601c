import { pipeline } from "node:stream/promises";
import type { DownloadOrder } from "@commissure/compute/export/download";
import type { Response } from "express";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";

/** Each holds a thread and a database connection. */
const MOST_DOWNLOADS = 8;

/** A reader who has paused for this long gives up their place. */
const STALLED_MILLISECONDS = 300_000;

let underWay = 0;

export async function sendDownload(
  response: Response,
  { compute }: Context,
  fileName: string,
  order: DownloadOrder,
): Promise<void> {
  if (underWay >= MOST_DOWNLOADS)
    throw new ApiError(
      "TOO_MANY_REQUESTS",
      `${MOST_DOWNLOADS} downloads are under way. Try again when one has ended.`,
    );
  underWay++;
  const bytes = compute.download(order);
  try {
    // A refusal comes before the first byte, and can then still be an answer with a message.
    const first = await bytes.next();
    response.setTimeout(STALLED_MILLISECONDS);
    response.attachment(fileName).write(first.value);
    await pipeline(bytes, response);
  } finally {
    underWay--;
    await bytes.return(undefined);
  }
}
