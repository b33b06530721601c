import { hash } from "node:crypto";
import type { ArrayFile } from "@commissure/formats/arrays/array";
import { readArrays } from "@commissure/formats/arrays/formats";
import type { ImportAtlas } from "@commissure/formats/atlases/atlas";
import { RegionMatcher } from "@commissure/formats/atlases/match";
import { inFile, type Question } from "@commissure/formats/errors";
import { readFile } from "@commissure/formats/import/files";
import { Findings } from "@commissure/formats/import/findings";
import type { ScanEvidence } from "@commissure/formats/import/measures";
import type { Settings } from "@commissure/formats/import/settings";
import { readCompanions } from "@commissure/formats/scans/companions";
import { readScan } from "@commissure/formats/scans/read-scan";
import type { ScanSource } from "@commissure/formats/scans/scan";
import type { Task } from "../jobs/task.ts";
import { appendValues } from "./prepared.ts";
import { type Span, uploadedTree } from "./uploads.ts";

export interface CheckedScan extends ScanEvidence {
  values: Span;
  sourceHash: string;
  /** Of the values in atlas order, so that the same scan is recognised in any format. */
  valuesHash: string;
}

export interface ReadChunk {
  /** Those of one file stand together, so that a stack is read once. */
  sources: ScanSource[];
  index: Map<string, Span>;
  /** The file that takes the values. */
  output: string;
}

interface ReadResult {
  /** Null where a question or a problem stood in the way. */
  scans: (CheckedScan | null)[];
  questions: Question[];
  problems: string[];
}

export const readScans: Task<{ atlas: ImportAtlas; settings: Settings }, ReadChunk, ReadResult> = {
  name: "import-read",
  local: true,
  async run({ atlas, settings }, { sources, index, output }, report): Promise<ReadResult> {
    const tree = uploadedTree(index);
    const matcher = new RegionMatcher(atlas, settings);
    const findings = new Findings();
    const open = async (name: string): Promise<{ file: ArrayFile; sourceHash: string }> => {
      const bytes = await readFile(tree, name);
      return { sourceHash: hash("sha256", bytes), file: await readArrays(bytes, settings) };
    };
    let last: { name: string; opened: ReturnType<typeof open> } | undefined;

    async function check(source: ScanSource): Promise<CheckedScan> {
      const context = await readCompanions(tree, source.companions, settings);
      if (last?.name !== source.file) last = { name: source.file, opened: open(source.file) };
      const { opened } = last;
      return inFile(source.file, async () => {
        const { file, sourceHash } = await opened;
        const { values, uncheckedOrder, ...scan } = readScan(file, source, context, matcher, settings);
        return {
          ...scan,
          kind: source.kind,
          file: source.file,
          uncheckedOrder: uncheckedOrder && hash("sha256", uncheckedOrder),
          values: appendValues(output, values),
          sourceHash,
          valuesHash: hash("sha256", values),
        };
      });
    }

    const scans: (CheckedScan | null)[] = [];
    for (const source of sources) {
      scans.push((await check(source).catch((error) => findings.record(error))) ?? null);
      report(scans.length / sources.length);
    }
    return { scans, questions: findings.questions, problems: findings.problems };
  },
};
