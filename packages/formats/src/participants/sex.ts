import { FormatError, quoteSome, Unanswered } from "../errors.ts";
import { pairsOf, type Settings } from "../import/settings.ts";
import { withoutZeroDecimals } from "./missing.ts";

export type Sex = "female" | "male" | "other";

const WORDS: [Sex | null, RegExp][] = [
  ["female", /^(f|females?|wom[ae]n|girls?)$/],
  ["male", /^(m|males?|m[ae]n|boys?)$/],
  ["other", /^(o|other|intersex|non-?binary)$/],
  [null, /^(u|unknown|missing|not reported|prefer not to say)$/],
];

const asCode = (cell: string): string => withoutZeroDecimals(cell.toLowerCase());
const byWord = (cell: string): Sex | null | undefined =>
  WORDS.find(([, word]) => word.test(asCode(cell)))?.[0];

/** Reads the given cells of a sex column. Codes differ between studies, so they are asked and never guessed. */
export function sexReader(
  cells: string[],
  subject: string,
  settings: Settings,
): (cell: string) => Sex | null {
  const codes = new Map(
    pairsOf("sexCodes", settings.sexCodes).map(([code, word]) => {
      const sex = byWord(word);
      if (sex === undefined)
        throw new FormatError(`sexCodes has "${word}", which is not female, male, other or missing.`);
      return [asCode(code), sex];
    }),
  );
  const read = (cell: string): Sex | null | undefined =>
    codes.has(asCode(cell)) ? codes.get(asCode(cell)) : byWord(cell);
  const unknown = [...new Set(cells.filter((cell) => read(cell) === undefined).map(asCode))].sort();
  if (unknown.length === 0) return (cell) => read(cell) ?? null;
  const answered = settings.sexCodes ? `${settings.sexCodes},` : "";
  const meanings =
    unknown.length === 2
      ? [
          ["male", "female"],
          ["female", "male"],
        ]
      : unknown.length === 1
        ? [["male"], ["female"], ["other"], ["missing"]]
        : [];
  throw new Unanswered({
    key: "sexCodes",
    prompt: `${subject} holds the codes ${quoteSome(unknown, 6)}. What does each mean: female, male, other or missing?`,
    options: meanings.map((words) => answered + unknown.map((code, at) => `${code}:${words[at]}`).join(",")),
  });
}
