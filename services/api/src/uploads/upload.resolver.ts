import { discardUpload } from "@commissure/compute/import/submit";
import { createUpload, findUpload, uploadIds } from "@commissure/compute/import/uploads";
import { Arg, Ctx, ID, Mutation, Resolver } from "type-graphql";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { importServices, requireUpload, UPLOAD_HOURS } from "./uploads.ts";

const MOST_UPLOADS_PER_TOKEN = 50;

@Resolver()
export class UploadResolver {
  @Requires("analyst")
  @Mutation(() => ID, {
    description: `Begins an upload and returns its id. POST parcels to \`/uploads/ID\`: a line of JSON, \`[{"name": …, "size": …}]\`, then those files' bytes. It is removed once imported, or ${UPLOAD_HOURS} hours after its last use.`,
  })
  async createUpload(@Ctx() { home, principal }: Context): Promise<string> {
    const own = (await uploadIds(home.path)).filter(
      (id) => findUpload(home.path, id)?.owner === principal.name,
    );
    if (own.length >= MOST_UPLOADS_PER_TOKEN) {
      throw new ApiError(
        "TOO_MANY_REQUESTS",
        `Your token has ${own.length} open uploads. Discard some, or let them expire.`,
      );
    }
    return createUpload(home.path, principal.name).id;
  }

  @Requires("analyst")
  @Mutation(() => Boolean, {
    description: "Removes an upload with its previews. False while an import is reading it.",
  })
  async discardUpload(
    @Arg("id", () => ID, { description: "The upload's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<boolean> {
    return discardUpload(importServices(context), requireUpload(context, id).id);
  }
}
