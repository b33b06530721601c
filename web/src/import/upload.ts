import { type NamedFile, treeOf } from "@commissure/formats/import/files";
import { sendParcels } from "@commissure/formats/import/parcel";
import { pickFiles } from "@commissure/formats/import/pick";
import type { ImportRequest } from "@commissure/formats/import/request";
import { graphql } from "../api/graphql.ts";
import { fetchRoute, request } from "../api/request.ts";

const CREATE = graphql(`mutation CreateUpload { createUpload }`);
const DISCARD = graphql(`mutation DiscardUpload($id: ID!) { discardUpload(id: $id) }`);
const PREVIEW = graphql(
  `mutation PreviewImport($input: ImportInput!) { previewImport(input: $input) { id } }`,
);
const COMMIT = graphql(`mutation CommitImport($id: ID!) { commitImport(previewId: $id) { id } }`);
const QUIETLY = { reload: false };

/** One set of dropped files on its way to the server. Only files that an import needs travel, and each once. */
export class Upload {
  readonly #files: NamedFile[];
  readonly #sent = new Set<string>();
  #id: string | undefined;

  constructor(files: NamedFile[]) {
    this.#files = files;
  }

  /** Sends what is still needed, and gives the id of the job that checks it. */
  async preview(
    study: string,
    wanted: ImportRequest,
    onProgress: (fraction: number) => void,
  ): Promise<string> {
    const tree = treeOf(this.#files);
    const unsent = (await pickFiles(tree, wanted)).filter(({ name }) => !this.#sent.has(name));
    this.#id ??= (await request(CREATE, {}, QUIETLY)).createUpload;
    const uploadId = this.#id;
    await sendParcels(tree, unsent, async ({ parts, fraction }) => {
      await fetchRoute(`/uploads/${uploadId}`, {
        method: "POST",
        body: new Blob(parts as BlobPart[]),
      });
      onProgress(fraction);
    });
    for (const { name } of unsent) this.#sent.add(name);
    return (await request(PREVIEW, { input: { ...wanted, study, uploadId } }, QUIETLY)).previewImport.id;
  }

  /** Gives the id of the job that writes. The server's copy of the files is that job's from then on. */
  async commit(previewId: string): Promise<string> {
    const { commitImport } = await request(COMMIT, { id: previewId }, QUIETLY);
    this.#forget();
    return commitImport.id;
  }

  /** The server clears abandoned uploads itself, so a failure here loses nothing. */
  discard(): void {
    if (this.#id) request(DISCARD, { id: this.#id }, QUIETLY).catch(() => {});
    this.#forget();
  }

  #forget(): void {
    this.#id = undefined;
    this.#sent.clear();
  }
}
