import { builtInAtlas } from "../atlases/built-in.ts";
import { FormatError, inFile, Unanswered } from "../errors.ts";
import { findScans } from "../layouts/layouts.ts";
import { sidecarsOf } from "../layouts/sidecars.ts";
import { LIMITS, requireBytesWithin } from "../limits.ts";
import { type FileTree, hasFile } from "./files.ts";
import { Findings } from "./findings.ts";
import type { ImportRequest } from "./request.ts";
import { parseSettings } from "./settings.ts";

export interface PickedFile {
  name: string;
  size: number;
}

/**
 * The files that an import needs, out of a folder that may hold terabytes of images. It runs the search that
 * the server will repeat, and where a question is open it keeps the files for every answer.
 */
export async function pickFiles(tree: FileTree, request: ImportRequest): Promise<PickedFile[]> {
  const settings = parseSettings(request.settings);
  const atlasTable = request.atlas && !builtInAtlas(request.atlas) ? request.atlas : undefined;
  const needed = new Set([request.path, request.participants, atlasTable, settings.stackIds]);
  const watched: FileTree = {
    ...tree,
    read(path): Promise<Uint8Array> {
      needed.add(path);
      return tree.read(path);
    },
  };
  try {
    const found = await findScans({ ...request, tree: watched, settings, findings: new Findings() });
    for (const { file, companions } of found.scans) {
      // Left out of the upload, it would vanish from the study without a word.
      if (!(await hasFile(tree, file))) {
        throw new FormatError(
          `${file}: it is a link to a file that is not there. Fetch it, as with datalad get, or remove the link.`,
        );
      }
      for (const path of [file, ...Object.values(companions)]) needed.add(path);
    }
    for (const path of [found.participantsFile, ...(found.sessionsFiles ?? [])]) needed.add(path);
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
  }
  for (const sidecar of [...needed].flatMap((path) => sidecarsOf(path ?? ""))) needed.add(sidecar);

  const picked: PickedFile[] = [];
  for (const name of needed) {
    const size = name ? await tree.size(name) : undefined;
    if (!name || size === undefined) continue;
    await inFile(name, () => requireBytesWithin(LIMITS.fileBytes, size, "it takes"));
    picked.push({ name, size });
  }
  if (picked.length > LIMITS.files) {
    throw new FormatError(`This import needs more than ${LIMITS.files} files. Import it in smaller parts.`);
  }
  const total = picked.reduce((sum, { size }) => sum + size, 0);
  requireBytesWithin(LIMITS.uploadBytes, total, "The files of this import take");
  return picked;
}
