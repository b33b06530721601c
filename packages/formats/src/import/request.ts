import type { FileTree } from "./files.ts";
import type { Findings } from "./findings.ts";
import type { Settings } from "./settings.ts";

/** What the user asks for. Files are named by their paths in the tree. */
export interface ImportRequest {
  /** A manifest or one data file. Without it, the whole tree is the folder to import. */
  path?: string | null;
  /** A built-in atlas's name, or a table. */
  atlas?: string | null;
  participants?: string | null;
  /** As `--set` gives them. */
  settings: Record<string, unknown>;
}

/** What every step of reading an import works with. */
export interface Reading extends Omit<ImportRequest, "settings"> {
  tree: FileTree;
  settings: Settings;
  findings: Findings;
}
