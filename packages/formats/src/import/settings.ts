import { z } from "zod";
import { FormatError } from "../errors.ts";

const text = (description: string): z.ZodOptional<z.ZodString> =>
  z.string().min(1).max(500).optional().describe(description);

function choice<const Options extends readonly [string, ...string[]]>(
  options: Options,
  description: string,
): z.ZodOptional<z.ZodEnum<{ [Option in Options[number]]: Option }>> {
  return z.enum(options).optional().describe(description);
}

export const EDGE_ORDERS = ["upper", "lower", "upper-with-diagonal", "lower-with-diagonal"] as const;

const SETTINGS = z.strictObject({
  scFiles: text("Pattern of the SC files, such as {participant}_DTI_*.txt. It may hold {visit}, * and **."),
  fcFiles: text("Pattern of the FC files."),
  timeseriesFiles: text("Pattern of the time series files."),
  scRegionsFiles: text("Pattern of the files that give each SC scan's region order."),
  fcRegionsFiles: text("Pattern of the files that give each FC scan's or time series' region order."),
  kind: choice(["sc", "fc", "timeseries"], "What the path holds, where it is one data file."),
  stackIds: text("File that lists a stack's participants in order, or the variable in the stack that does."),
  stackAxis: choice(["first", "last"], "The axis of a stack that runs over participants."),
  condition: text("The CONN condition to import, by number."),
  exclude: text("Participants to leave out, separated by commas. * stands for any text."),
  withdrawn: choice(
    ["import"],
    "Imports people who were withdrawn from the study, who are otherwise left out.",
  ),
  unlisted: choice(["skip", "import"], "What to do with scans that have no row in the participant table."),

  sheet: text("The sheet to read from a workbook."),
  decimal: choice(["point", "comma"], "The decimal mark, where numbers such as 1,234 do not tell."),
  participantColumn: text("The column of participant ids."),
  visitColumn: text("The column of visit names, or none."),
  ageColumn: text("The column of ages, or none."),
  sexColumn: text("The column of sexes, or none."),
  siteColumn: text("The column of sites, or none."),
  familyColumn: text("The column of family ids, or none."),
  motionColumn: text("The column of mean framewise displacement in millimetres, or none."),
  matchIds: choice(
    ["exact", "number", "prefix"],
    "How files pair with rows: by whole id, by its last number, or by its text to the end of its first number.",
  ),
  repeatedRows: choice(["merge"], "Merges a visit's rows, averaging age and motion."),
  baselineVisit: text("The visit at which a table with one row per person gives age and motion."),
  repeatedAges: choice(["baseline", "right"], "What an age is that a person has at every visit."),
  ageUnit: choice(["years", "months", "weeks", "days"], "The unit of ages, where their table names none."),
  sexCodes: text("What the sex column's codes mean, such as 1:male,2:female."),
  missing: text("Further values that mean missing in tables, separated by commas, such as 777,999."),
  strayCodes: choice(
    ["missing", "values"],
    "What 999 and its like are, where they lie far from a phenotype's other values.",
  ),
  changedDetails: choice(
    ["keep", "replace"],
    "What to do where a stored visit's details differ from the table.",
  ),

  scVariable: text("The array that holds SC, in a file with several."),
  fcVariable: text("The array that holds FC, in a file with several."),
  timeseriesVariable: text("The array that holds the time series, in a file with several."),
  scMeasure: text("What SC measures, such as count or sift2."),
  fcMeasure: choice(["r", "z"], "Whether FC is Pearson's r or Fisher's z."),
  timeseriesRows: choice(["frames", "regions"], "What the rows of unlabelled time series are."),
  asymmetricFc: choice(["average"], "Averages FC that is not symmetric with its transpose."),
  edgeOrder: choice(EDGE_ORDERS, "The triangle that edge vectors list, row by row."),
  emptyScRegions: choice(["zero", "missing"], "What a region without any streamline is."),
  unassigned: choice(
    ["drop"],
    "Drops the first row and column of SC, as written by tck2connectome -keep_unassigned.",
  ),

  atlasColumns: text("Columns of the atlas table by name or number, such as label:1,x:7,y:8,z:9,network:37."),
  atlasOmit: text("Labels of rows to leave out of the atlas table, separated by commas."),
  atlasOrder: choice(
    ["codes", "rows"],
    "The order of an atlas table whose rows are not sorted by their codes.",
  ),
  regionOrder: choice(["atlas"], "Takes every file to be in the atlas's order, whatever its labels say."),
  extraRegions: choice(["drop"], "Drops a labelled file's regions that the atlas lacks."),
  absentRegions: choice(["missing"], "Accepts labelled files that lack more than a fifth of the atlas."),

  simulated: choice(["true", "false"], "Marks the study as simulated wherever it is shown."),
});

/** Settings whose keys go on after a dot. */
const FAMILIES = {
  bids: "Chooses among a pipeline's files by an entity of their names, as in bids.task=rest.",
  preprocessing: "Declares how the study was preprocessed, as in preprocessing.globalSignalRegression=yes.",
};

export type Settings = z.infer<typeof SETTINGS> & Record<keyof typeof FAMILIES, Record<string, string>>;

export interface SettingHelp {
  key: string;
  description: string;
  options: string[];
}

export const SETTINGS_HELP: SettingHelp[] = [
  ...Object.entries(SETTINGS.shape).map(([key, schema]) => {
    const inner = schema.unwrap();
    return { key, description: schema.description ?? "", options: "options" in inner ? inner.options : [] };
  }),
  ...Object.entries(FAMILIES).map(([key, description]) => ({ key: `${key}.NAME`, description, options: [] })),
];

export function parseSettings(given: Record<string, unknown>): Settings {
  const families: Pick<Settings, keyof typeof FAMILIES> = { bids: {}, preprocessing: {} };
  const plain: [string, string][] = [];
  for (const [key, value] of Object.entries(given)) {
    const [, family, name] = /^(bids|preprocessing)\.([A-Za-z]\w{0,60})$/.exec(key) ?? [];
    if (family) families[family as keyof typeof FAMILIES][name] = String(value).trim();
    else plain.push([key, String(value).trim()]);
  }
  const parsed = SETTINGS.safeParse(Object.fromEntries(plain));
  if (parsed.success) return { ...parsed.data, ...families };
  const [issue] = parsed.error.issues;
  if (issue.code === "unrecognized_keys") {
    const known = SETTINGS_HELP.map(({ key }) => key).join(", ");
    throw new FormatError(`Import has no setting "${issue.keys[0]}". Its settings are: ${known}.`);
  }
  const expected = issue.code === "invalid_value" ? issue.values.join(" or ") : "text of 1 to 500 characters";
  throw new FormatError(`The setting ${String(issue.path[0])} must be ${expected}.`);
}

export function listOf(setting: string | undefined): string[] {
  return (setting ?? "")
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

/** `a:b,c:d`, or `a=b,c=d`. */
export function pairsOf(key: string, setting: string | undefined): [string, string][] {
  return listOf(setting).map((item) => {
    const pair = /^(.+?)\s*[:=]\s*(.+)$/.exec(item);
    if (!pair)
      throw new FormatError(`The setting ${key} takes pairs such as a:b,c:d, and "${item}" is none.`);
    return [pair[1], pair[2]];
  });
}
