import { FormatError, quoteSome, Unanswered } from "../errors.ts";
import type { Settings } from "../import/settings.ts";
import { plainName } from "../tables/table.ts";
import { UNIT_WORDS } from "./age-unit.ts";

/** The headings that give a column its role, as `plainName` spells them. The first is ours, and overrules. */
const HEADINGS = {
  participant: [
    "participantid",
    "participant",
    "subjectid",
    "subject",
    "subjid",
    "subj",
    "subid",
    "sub",
    "srcsubjectid",
    "subjectkey",
    "pid",
    "id",
  ],
  visit: ["visit", "visitid", "sessionid", "session", "ses", "wave", "timepoint", "eventname"],
  age: ["age", "ageatscan", "scanage", "ageatvisit", "visitage", "interviewage"],
  sex: ["sex", "sexatbirth", "biologicalsex", "gender"],
  site: ["site", "siteid", "sitename"],
  family: ["family", "familyid", "famid", "relfamilyid"],
  motion: ["motion", "meanfd", "fdmean", "funcmeanfd", "meanframewisedisplacement", "fd"],
  scFile: ["scfile"],
  fcFile: ["fcfile"],
  timeseriesFile: ["timeseriesfile"],
  scRegionsFile: ["scregionsfile"],
  fcRegionsFile: ["fcregionsfile"],
  scMeasure: ["scmeasure"],
  fcMeasure: ["fcmeasure"],
};

export type Role = keyof typeof HEADINGS;
export type Roles = Partial<Record<Role, number>>;

export const SETTABLE_ROLES = ["participant", "visit", "age", "sex", "site", "family", "motion"] as const;
type SettableRole = (typeof SETTABLE_ROLES)[number];

/** Any cell near the top of a table is tried as a heading, however long. */
const LONGEST_HEADING = 100;

const UNIT_ENDING = new RegExp(
  `(?<=^(?:scan|visit)?age(?:atscan|atvisit)?)(?:in)?(?:${Object.values(UNIT_WORDS).join("|")})$|(?<=fd|motion)mm$`,
);

/** Without a database's prefix, a remark in brackets or a unit: `scans.Age (years)` is `age`. */
function bareHeading(heading: string): string {
  const name = plainName(
    heading
      .slice(0, LONGEST_HEADING)
      .replace(/^\w+_\w+\.(?=\D)/, "")
      .replace(/\s*[([].*[)\]]\s*$/, ""),
  );
  return name.replace(UNIT_ENDING, "");
}

const KNOWN = new Set(Object.values(HEADINGS).flat());

export function isKnownHeading(heading: string, settings: Settings): boolean {
  return (
    KNOWN.has(bareHeading(heading)) || SETTABLE_ROLES.some((role) => settings[`${role}Column`] === heading)
  );
}

/** Undefined where the table lacks it: with several tables, the column may be in another. */
function declaredColumn(columns: string[], name: string): number | undefined {
  const candidates = [
    columns.indexOf(name),
    columns.findIndex((column) => plainName(column) === plainName(name)),
  ];
  return candidates.find((at) => at >= 0);
}

function guess(file: string, columns: string[], role: Role): number | undefined {
  const [own] = HEADINGS[role];
  const exact = columns.findIndex((column) => plainName(column) === own);
  if (exact >= 0) return exact;
  const fitting = columns.filter((column) => HEADINGS[role].includes(bareHeading(column)));
  if (fitting.length < 2) return fitting.length === 1 ? columns.indexOf(fitting[0]) : undefined;
  throw new Unanswered({
    key: `${role}Column`,
    prompt: `${file}: which column holds the ${role}?`,
    options: fitting,
  });
}

/** `byValues` is the column that holds the files' ids, where one does. */
export function findRoles(file: string, columns: string[], settings: Settings, byValues?: number): Roles {
  const roles: Roles = {};
  for (const role of Object.keys(HEADINGS) as Role[]) {
    const declared = SETTABLE_ROLES.includes(role as SettableRole)
      ? settings[`${role as SettableRole}Column`]
      : undefined;
    if (declared === "none") continue;
    const named = declared === undefined ? undefined : declaredColumn(columns, declared);
    roles[role] =
      named ??
      (role === "participant"
        ? (byValues ?? guess(file, columns, role))
        : declared
          ? undefined
          : guess(file, columns, role));
  }
  return roles;
}

export function requireDeclaredColumns(tables: { columns: string[] }[], settings: Settings): void {
  const columns = tables.flatMap((table) => table.columns).filter(Boolean);
  for (const role of SETTABLE_ROLES) {
    const name = settings[`${role}Column`];
    if (name !== undefined && name !== "none" && declaredColumn(columns, name) === undefined) {
      throw new FormatError(
        `${role}Column names "${name}", but the columns are ${quoteSome(columns, 30) || "none, as no table is given"}.`,
      );
    }
  }
}
