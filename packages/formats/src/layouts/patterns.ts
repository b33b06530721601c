import { FormatError, quoteSome } from "../errors.ts";
import { joinPath } from "../import/files.ts";
import { SCAN_KINDS, type ScanSource } from "../scans/scan.ts";
import type { Layout } from "./layout.ts";

/** Each wildcard multiplies the ways to match a name that does not fit. */
const MOST_WILDCARDS = 6;

/** Matches the end of a path, from the start of a file's or a folder's name. */
function compile(key: string, pattern: string): RegExp {
  const named = new Set<string>();
  const pieces = joinPath("", pattern).split(/(\{[^{}]*\}|\*\*\/|\*+)/);
  if (pieces.length > 2 * MOST_WILDCARDS + 1) {
    throw new FormatError(`The pattern ${key} has more than ${MOST_WILDCARDS} wildcards.`);
  }
  const source = pieces.map((piece, at) => {
    if (at % 2 === 0) return RegExp.escape(piece);
    if (piece.startsWith("*")) return piece === "**/" ? "(?:.*/)?" : "[^/]*";
    const name = piece.slice(1, -1);
    if (name !== "participant" && name !== "visit") {
      throw new FormatError(`The pattern ${key} has ${piece}. It may hold {participant}, {visit}, * and **.`);
    }
    if (named.has(name)) return `\\k<${name}>`;
    named.add(name);
    return `(?<${name}>[^/]+?)`;
  });
  return new RegExp(`(?:^|/)${source.join("")}$`);
}

type Match = Pick<ScanSource, "file" | "participant" | "visit">;

function matching(key: string, pattern: string, files: string[]): Match[] {
  const expression = compile(key, pattern);
  const matches = files.flatMap((file) => {
    const match = expression.exec(file);
    return match ? [{ file, participant: match.groups?.participant, visit: match.groups?.visit }] : [];
  });
  if (matches.length === 0) {
    throw new FormatError(
      `No file fits ${key}=${pattern}. The folder holds ${quoteSome(files, 4) || "nothing"}.`,
    );
  }
  return matches;
}

/** `--set scFiles={participant}_DTI_*.txt` and its like. A pattern without `{participant}` names a stack. */
export const filePatterns: Layout = async ({ tree, path, settings, findings }) => {
  const kinds = SCAN_KINDS.filter((kind) => settings[`${kind}Files`]);
  if (kinds.length === 0) return undefined;
  const files = (await tree.list()).filter((file) => file !== path);
  const scans = kinds.flatMap((kind) => {
    const key = `${kind}Files` as const;
    const regionsKey = kind === "sc" ? "scRegionsFiles" : "fcRegionsFiles";
    const regionsPattern = settings[regionsKey];
    const identity = ({ participant, visit }: Omit<Match, "file">): string =>
      JSON.stringify([participant, visit]);
    const orders = Map.groupBy(regionsPattern ? matching(regionsKey, regionsPattern, files) : [], identity);
    return matching(key, settings[key] ?? "", files).map((match): ScanSource => {
      const own = [match, { participant: match.participant }, {}]
        .map((scope) => orders.get(identity(scope)))
        .find(Boolean);
      if (regionsPattern && own?.length !== 1) {
        findings.refuse(
          `${match.file}: ${own?.length ?? "no"} files fit ${regionsKey} for it, and it needs one.`,
        );
      }
      return { kind, ...match, companions: own ? { regions: own[0].file } : {} };
    });
  });
  return { layout: "files named by a pattern", scans, participantsFile: path ?? undefined };
};
