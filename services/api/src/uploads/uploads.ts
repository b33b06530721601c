import { discardUpload, type ImportServices } from "@commissure/compute/import/submit";
import { findUpload, type Upload, uploadIds } from "@commissure/compute/import/uploads";
import type { Context, Services } from "../context.ts";
import { ApiError } from "../errors.ts";

export const UPLOAD_HOURS = 6;
const SWEEP_MILLISECONDS = 10 * 60_000;

export function importServices({ home, db, compute }: Services): ImportServices {
  return { home: home.path, db, compute };
}

/** An upload is for the token that began it alone, whatever another's role. */
export function requireUpload({ home, principal }: Context, id: string): Upload {
  const upload = findUpload(home.path, id);
  if (upload?.owner === principal.name) return upload;
  throw new ApiError(
    "NOT_FOUND",
    "There is no such upload for your token. It may have expired; send the files again.",
  );
}

async function sweep(services: Services): Promise<void> {
  const { path } = services.home;
  for (const id of await uploadIds(path)) {
    const usedAt = findUpload(path, id)?.usedAt ?? 0;
    if (Date.now() - usedAt > UPLOAD_HOURS * 3_600_000) await discardUpload(importServices(services), id);
  }
}

/** Removes the uploads that were left behind, now and from time to time. Gives the function that stops it. */
export function sweepUploads(services: Services): () => void {
  const run = (): void => {
    sweep(services).catch((error) => services.log.warn({ error }, "Old uploads could not be removed"));
  };
  run();
  const timer = setInterval(run, SWEEP_MILLISECONDS).unref();
  return () => clearInterval(timer);
}
