import { readFileSync } from "node:fs";
import { readArrays } from "../arrays/formats.ts";
import { RegionMatcher } from "../atlases/match.ts";
import { inFile } from "../errors.ts";
import { type FileTree, treeOf } from "../import/files.ts";
import { Findings } from "../import/findings.ts";
import { settleMeasures } from "../import/measures.ts";
import { pickFiles } from "../import/pick.ts";
import { planImport } from "../import/plan.ts";
import type { ImportRequest } from "../import/request.ts";
import { parseSettings } from "../import/settings.ts";
import { readCompanions } from "../scans/companions.ts";
import { readScan } from "../scans/read-scan.ts";

export type Files = Record<string, string | Uint8Array>;

export const fixture = (name: string) => readFileSync(new URL(`../arrays/fixtures/${name}`, import.meta.url));
export const expected = JSON.parse(fixture("expected.json").toString());

function treeFrom(files: Files) {
  return treeOf(
    Object.entries(files).map(([name, content]) => {
      const bytes = Buffer.from(content);
      return { name, size: bytes.length, bytes: async () => bytes };
    }),
  );
}

/** All of an import but the database: picks the files as a client does, and reads only those. */
export async function readTree(whole: FileTree, request: ImportRequest) {
  const findings = new Findings();
  const settings = parseSettings(request.settings);
  const picked = (await pickFiles(whole, request).catch((error) => findings.record(error))) ?? [];
  const tree = treeOf(picked.map((file) => ({ ...file, bytes: () => whole.read(file.name) })));
  const plan = findings.blocked
    ? undefined
    : await planImport({ ...request, tree, settings, findings }, { name: "test", visits: [] }).catch(
        (error) => findings.record(error),
      );
  const matcher = plan && new RegionMatcher(plan.atlas, settings);
  const [visits, all] = [[], []];
  for (const { participant, visit, details, scans } of plan?.visits ?? []) {
    const read = { participant, visit, ...details };
    for (const source of scans) {
      try {
        const context = await readCompanions(tree, source.companions, settings);
        const scan = await inFile(source.file, async () =>
          readScan(
            await readArrays(await tree.read(source.file), settings),
            source,
            context,
            matcher,
            settings,
          ),
        );
        read[source.kind] = { ...scan, ...source, measure: scan.measure, values: [...scan.values] };
        all.push(read[source.kind]);
      } catch (error) {
        findings.record(error);
      }
    }
    visits.push(read);
  }
  settleMeasures(all, {}, settings, findings);
  const { problems, questions, notes } = findings;
  return {
    plan,
    visits,
    problems,
    questions,
    notes: notes.map(({ message }) => message).join("\n"),
    picked: picked.map(({ name }) => name),
  };
}

export function readImport(
  files: Files,
  settings: Record<string, string> = {},
  request: Partial<ImportRequest> = {},
) {
  const named = { path: "manifest.csv", atlas: "atlas.csv", participants: "people.csv" };
  const present = Object.entries(named).filter(([, file]) => file in files);
  return readTree(treeFrom(files), { ...Object.fromEntries(present), settings, ...request });
}

/** One person with one scan, on an atlas of the given labels or a built-in one. */
export async function readOne(
  kind: string,
  content: string | Uint8Array,
  atlas?: string[] | string,
  settings: Record<string, string> = {},
) {
  const files = { "manifest.csv": `participant_id,${kind}_file\na,scan`, scan: content };
  const result = Array.isArray(atlas)
    ? await readImport({ ...files, "atlas.csv": ["label", ...atlas].join("\n") }, settings)
    : await readImport(files, settings, { atlas });
  return { ...result, scan: result.visits[0]?.[kind] };
}

export const asText = (rows: unknown[][], delimiter = "\t") =>
  `${rows.map((row) => row.join(delimiter)).join("\n")}\n`;
export const upperTriangle = (rows: number[][]) =>
  rows.flatMap((row, i) => row.slice(i + 1)).map(Math.fround);
export const names = ({ visits }) => visits.map(({ participant, visit }) => `${participant} ${visit}`);

/** The atlas of the fixtures, and a small matrix. */
export const ATLAS = { "atlas.csv": ["label", ...expected.labels].join("\n") };
export const SC = "0 1 2\n1 0 3\n2 3 0\n";
