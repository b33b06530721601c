import type { Condition } from "@commissure/compute/cohorts/criteria";
import { InvalidArgumentError } from "commander";

const BOUNDS: Record<string, keyof Condition> = {
  ">=": "atLeast",
  ">": "above",
  "<=": "atMost",
  "<": "below",
};

/** Reads `age>=8`, `dx=1,2`, `site!=NYU`, or a bare column that must have a value. */
export function parseCondition(text: string): Condition {
  const [, name, sign, value] = /^(.*?)(?:(>=|<=|!=|==?|>|<)(.*))?$/s.exec(text) as RegExpExecArray;
  const column = name.trim();
  if (column === "" || value?.trim() === "")
    throw new InvalidArgumentError("Write it like 'age>=8', 'dx=1,2' or 'site!=NYU'.");
  if (!sign) return { column };
  if (!(sign in BOUNDS))
    return { column, [sign === "!=" ? "noneOf" : "oneOf"]: value.split(",").map((each) => each.trim()) };
  if (!Number.isFinite(Number(value)))
    throw new InvalidArgumentError(
      `After ${sign} comes one number, such as 12.5. A range takes two --where.`,
    );
  return { column, [BOUNDS[sign]]: Number(value) };
}
