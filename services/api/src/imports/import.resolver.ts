import { previewInputOf } from "@commissure/compute/import/jobs";
import type { Preview, PreviewVisit } from "@commissure/compute/import/prepared";
import { readPreview, submitCommit, submitPreview } from "@commissure/compute/import/submit";
import { SETTINGS_HELP, type SettingHelp } from "@commissure/formats/import/settings";
import type { Job } from "@commissure/graph-db/model";
import { findStudyByName } from "@commissure/graph-db/studies";
import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from "type-graphql";
import { requireJob } from "../access/lookups.ts";
import { maySee, requireAllStudies } from "../access/principal.ts";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { type Connection, connectionOf, PageArgs, paginateList } from "../graphql/connection.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { JobType } from "../jobs/job.types.ts";
import { importServices, requireUpload } from "../uploads/uploads.ts";
import { ImportInput, ImportPreviewType, ImportSettingType, ImportVisitType } from "./import.types.ts";

const ImportVisitConnection = connectionOf("ImportVisit", () => ImportVisitType);
const PREVIEW_ID = { description: "The id of the job that `previewImport` returned." };

async function requirePreview(context: Context, id: string): Promise<Job> {
  const job = await requireJob(context, id);
  if (job.kind !== "import-preview") throw new ApiError("NOT_FOUND", "That job is no preview.");
  requireUpload(context, previewInputOf(job).uploadId);
  return job;
}

@Resolver(() => ImportPreviewType)
export class ImportResolver {
  @Requires("viewer")
  @Query(() => [ImportSettingType], { description: "All that an import can be told." })
  importSettings(): SettingHelp[] {
    return SETTINGS_HELP;
  }

  @Requires("analyst")
  @Mutation(() => JobType, {
    description:
      "Reads and checks an upload, writing nothing. When the job has succeeded, ask for `importPreview`.",
  })
  async previewImport(
    @Arg("input", () => ImportInput, { description: "What to import." }) input: ImportInput,
    @Ctx() context: Context,
  ): Promise<Job> {
    const { uploadId, study, path, atlas, participants } = input;
    const settings = input.settings ?? {};
    if (typeof settings !== "object" || Array.isArray(settings))
      throw new ApiError("BAD_USER_INPUT", "`settings` must be an object.");
    requireUpload(context, uploadId);
    // A token that is limited to studies may add to those, and learns nothing of the others.
    const existing = await findStudyByName(context.db, study.trim());
    if (!existing || !maySee(context.principal, [existing.id])) requireAllStudies(context.principal);
    const request = { path, atlas, participants, settings: { ...settings } };
    return submitPreview(importServices(context), { uploadId, study, request }, context.principal.name);
  }

  @Requires("analyst")
  @Query(() => ImportPreviewType, { description: "What a finished preview found.", complexity: COSTLY })
  async importPreview(
    @Arg("id", () => ID, PREVIEW_ID) id: string,
    @Ctx() context: Context,
  ): Promise<Preview> {
    return readPreview(context.home.path, await requirePreview(context, id));
  }

  @Requires("analyst")
  @Mutation(() => JobType, {
    description: "Writes what a ready preview showed, all of it or none. The upload is then removed.",
  })
  async commitImport(
    @Arg("previewId", () => ID, PREVIEW_ID) id: string,
    @Ctx() context: Context,
  ): Promise<Job> {
    const preview = await requirePreview(context, id);
    const job = await submitCommit(importServices(context), preview, context.principal.name);
    await context.audit("import", previewInputOf(preview).study);
    return job;
  }

  @FieldResolver(() => ImportVisitConnection, { description: "How files pair with rows." })
  visits(@Root() preview: Preview, @Args(() => PageArgs) page: PageArgs): Promise<Connection<PreviewVisit>> {
    return paginateList(page, preview.visits);
  }
}
