import type { Reading } from "../import/request.ts";
import { presenceTest, strayCodes } from "./missing.ts";
import type { PeopleTable } from "./people-table.ts";

export const PER_YEAR = { years: 1, months: 12, weeks: 365.25 / 7, days: 365.25 };
export type AgeUnit = keyof typeof PER_YEAR;
const UNITS = Object.keys(PER_YEAR) as AgeUnit[];

export const OLDEST_YEARS = 120;

export const UNIT_WORDS = {
  years: "years?|yrs?|y",
  months: "months?|mths?|mos?",
  weeks: "weeks?|wks?",
  days: "days?",
};

/** In `age_6month` and `age_year2` the word names a visit, and in `birthday` nothing. */
function unitNamedBy(text: string): AgeUnit | undefined {
  if (/^interview_?age$/i.test(text)) return "months";
  const named = UNITS.filter((unit) =>
    new RegExp(
      `(?:^|[^a-z]|age|in|scan|visit)(?<!\\d[ _-]?)(?:${UNIT_WORDS[unit]})(?![a-z]|[ _-]?\\d)`,
      "i",
    ).test(text),
  );
  return named.length === 1 ? named[0] : undefined;
}

const WITH_UNIT = new RegExp(`^([\\d.,]+)\\s*(${Object.values(UNIT_WORDS).join("|")}|[mwd])(?: old)?$`, "i");

/** `6 months`, `9y`, and `006M` as scanners write it. */
export function splitUnit(cell: string): [number: string, unit?: AgeUnit] {
  const [, number, suffix] = WITH_UNIT.exec(cell) ?? [];
  return suffix ? [number, UNITS.find((unit) => unit[0] === suffix[0].toLowerCase())] : [cell];
}

/** What the sidecar or the heading says. The sidecar's description counts only where nothing else tells. */
function statedUnit({ ageSidecar = {} }: PeopleTable, heading: string): AgeUnit | undefined {
  const { Units = "", Description = "" } = ageSidecar;
  return [Units, heading, Description].map((text) => unitNamedBy(String(text))).find(Boolean);
}

/** Below this age in years, studies usually count in months. */
const LEAST_USUAL_YEARS = 4;
/** With nobody younger than this, a study of development is as likely of preschoolers in months. */
const MOST_USUAL_YOUNGEST = 35;
/** Visits are seldom this many years apart, and often this many months. */
const LONG_STEP = 5;
const INFANT_HEADING =
  /gestation|(^|_)(birth_?age|ga|pma)($|_)|post_?(menstrual|concept)|apgar|mullen|bayley/i;
const INFANT_NAME =
  /infant|neonat|newborn|toddler|bab(y|ies)|MyersLabonte|\d[_-]?(mos?|months?|wks?|weeks?)(?![a-z])/i;
/** The oldest that infants and toddlers get, in months or in weeks from conception. */
const OLDEST_INFANT = 60;

function hasLongSteps(people: number[][]): boolean {
  const steps = people.flatMap((ages) => ages.slice(1).map((age, at) => age - ages[at]));
  return steps.length >= 3 && steps.filter((step) => step >= LONG_STEP).length > 0.75 * steps.length;
}

/** As at 3, 6, 12 and 24 months. */
function isInfantSchedule(ages: number[]): boolean {
  const scheduled = ages.every((age) => age % 3 === 0) && (ages.includes(6) || ages.includes(24));
  return scheduled && ages.length >= 6 && ages[0] !== ages.at(-1);
}

/** 37 weeks and 5 days is written 37.71. */
function areSevenths(ages: number[]): boolean {
  const days = ages.filter((age) => !Number.isInteger(age)).map((age) => 7 * age);
  return days.length >= 3 && days.every((count) => Math.abs(count - Math.round(count)) < 0.04);
}

/** Why the bare numbers of an age column may not be years. `people` has each person's ages, in order. */
function doubtAbout(
  table: PeopleTable,
  heading: string,
  people: number[][],
  files: string[],
): string | undefined {
  const ages = people.flat().sort((a, b) => a - b);
  const [youngest, oldest] = [ages[0], ages[ages.length - 1]];
  const names = [...table.rows.flatMap(({ visit }) => visit ?? []), ...files];
  const infantSign =
    oldest <= OLDEST_INFANT &&
    (table.columns.find((name) => INFANT_HEADING.test(name)) ?? names.find((name) => INFANT_NAME.test(name)));
  if (table.ageSidecar?.Units) return `its sidecar gives the unit "${table.ageSidecar.Units}"`;
  if (/[^a-z][mwd]\W?$/i.test(heading)) return "its heading ends in a letter that may be a unit";
  if (oldest > OLDEST_YEARS) return "nobody is that many years old";
  if (infantSign) return `"${infantSign}" suggests infants`;
  if (youngest < LEAST_USUAL_YEARS) return "the ages of such young children are often not in years";
  if (areSevenths(ages)) return "its fractions are sevenths, as of weeks";
  if (youngest >= MOST_USUAL_YOUNGEST) return "young children's months or weeks would look the same";
  if (isInfantSchedule(ages)) return "it goes in steps of three, as infants' months do";
  if (hasLongSteps(people)) return `people's visits would be ${LONG_STEP} or more years apart`;
  return undefined;
}

/**
 * The unit of a table's ages, for cells that name none. Where it is in doubt this asks, and gives undefined.
 * `files` are the scans' names, which may show that they are of infants.
 */
export function ageUnitOf(
  table: PeopleTable,
  files: string[],
  { settings, findings }: Reading,
): AgeUnit | undefined {
  const column = table.roles.age;
  if (column === undefined) return undefined;
  const heading = table.columns[column];
  const stated = statedUnit(table, heading);
  if (stated && settings.ageUnit && stated !== settings.ageUnit) {
    findings.refuse(
      `${table.file}: its heading or sidecar says that "${heading}" is in ${stated}, but ageUnit says ${settings.ageUnit}. Correct one, or leave ageUnit out and name each table's unit in its heading, as in age_months.`,
    );
  }
  if (stated || settings.ageUnit) return stated ?? settings.ageUnit;

  const isPresent = presenceTest(settings);
  const bare = table.rows.flatMap(({ participant, cells }) => {
    const age = isPresent(cells[column]) ? table.readNumber(cells[column]) : undefined;
    return age !== undefined && age >= 0 && age < Infinity ? [{ participant, age }] : [];
  });
  const codes = strayCodes(bare.map(({ age }) => age));
  const ages = bare.filter(({ age }) => !codes.has(age)).sort((a, b) => a.age - b.age);
  if (ages.length === 0) return "years";
  const people = Array.from(Map.groupBy(ages, ({ participant }) => participant).values(), (own) =>
    own.map(({ age }) => age),
  );
  const other = table.rows
    .map(({ cells }) => splitUnit(cells[column])[1])
    .find((unit) => unit && unit !== "years");
  const doubt = other ? `other cells are in ${other}` : doubtAbout(table, heading, people, files);
  if (!doubt) return "years";
  findings.ask({
    key: "ageUnit",
    prompt: `${table.file}: "${heading}" runs from ${ages[0].age} to ${ages.at(-1)?.age}, and ${doubt}. What is its unit?`,
    options: UNITS,
  });
  return undefined;
}
