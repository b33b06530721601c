import type { Measurement, Phenotype, Study, Visit } from "@commissure/graph-db/model";
import type { Roster } from "@commissure/science/joint-ggm/roster";
import { FEWEST_PER_GROUP } from "@commissure/science/joint-ggm/scores/group-matrix";
import { createRandom } from "@commissure/science/random/random";
import { covariateColumn, covariateNotes, type VisitColumn, visitColumn } from "../../data/columns.ts";
import { RequestError } from "../../errors.ts";
import type { Exclusion } from "../analysis.ts";
import { defineGroups, type Grouping } from "./grouping.ts";
import { onePerUnit } from "./independent.ts";
import type { Parameters } from "./parameters.ts";

export type Input = Exclude<Parameters["input"], "auto">;

const INPUT_NAMES: Record<Input, string> = {
  timeseries: "time series",
  regional: "regional values",
  fc: "FC matrix",
};

export interface Member {
  visit: Visit;
  group: number;
  /** The visit's position in every column. */
  row: number;
}

/** A region or an automatic covariate is dropped where more than this share of the visits lack it. */
const TOLERATED_GAPS = 0.1;
const FEWEST_FRAMES = 20;

export function chooseInput(visits: Visit[], wanted: Parameters["input"]): Input {
  const count = (input: Input): number => visits.filter((visit) => visit.kinds.includes(input)).length;
  const inputs = wanted === "auto" ? (Object.keys(INPUT_NAMES) as Input[]) : [wanted];
  const input = inputs.reduce((best, other) => (count(other) > count(best) ? other : best));
  if (count(input) > 0) return input;
  throw new RequestError(
    `No visit has ${wanted === "auto" ? "functional data" : `its ${INPUT_NAMES[input]}`}. This analysis needs time series, one value per region, or full FC matrices.`,
  );
}

/** Narrows the visits down to independent people with complete data, and records why each other one left. */
export class Selection {
  readonly grouping: Grouping;
  readonly excluded: Exclusion[] = [];
  members: Member[];
  covariates: VisitColumn[] = [];
  /** How the covariates that could be codes were read. */
  readonly covariateNotes: string[];
  /** The atlas positions of the regions that are analysed. */
  regions: number[];
  private readonly column: (name: string) => VisitColumn;

  constructor(visits: Visit[], studies: Study[], regionCount: number, input: Input, parameters: Parameters) {
    this.column = (name) => visitColumn(visits, studies, name);
    this.regions = Array.from({ length: regionCount }, (_, region) => region);
    const { name, numeric, values } = this.column(parameters.groupBy);
    const usable = values.filter((_, row) => visits[row].kinds.includes(input));
    this.grouping = defineGroups({ name, numeric, values: usable }, parameters);
    this.members = visits.map((visit, row) => ({
      visit,
      row,
      group: values[row] === null ? -1 : this.grouping.groupOf(values[row]),
    }));
    this.exclude(({ visit }) => !visit.kinds.includes(input), `No ${INPUT_NAMES[input]}`);
    this.exclude(({ row }) => values[row] === null, `No ${name}`);
    this.exclude(({ group }) => group < 0, `In none of the ${name} groups`);
    this.adjustFor(parameters.covariates, (wanted) => covariateColumn(visits, studies, wanted));
    const named = parameters.covariates.filter((wanted) => !["auto", "none"].includes(wanted.toLowerCase()));
    this.covariateNotes = covariateNotes(visits, studies, named);
  }

  exclude(isOut: (member: Member, position: number) => boolean, reason: string): void {
    const out = this.members.map(isOut);
    for (const [at, { visit }] of this.members.entries()) if (out[at]) this.excluded.push({ visit, reason });
    this.members = this.members.filter((_, at) => !out[at]);
  }

  private adjustFor(names: string[], covariate: (name: string) => VisitColumn): void {
    const isRecorded = ({ name, values }: VisitColumn): boolean => {
      const present = this.members.map(({ row }) => values[row]).filter((value) => value !== null);
      const complete = present.length >= (1 - TOLERATED_GAPS) * this.members.length;
      // Sites lie within studies, so a comparison of studies cannot also adjust for them.
      const compared = name === this.grouping.column || (name === "site" && this.grouping.column === "study");
      return complete && !compared && new Set(present).size > 1;
    };
    const columns = names.flatMap((name) => {
      if (name.toLowerCase() === "none") return [];
      return name.toLowerCase() === "auto"
        ? ["site", "motion"].map(this.column).filter(isRecorded)
        : covariate(name);
    });
    this.covariates = [...new Map(columns.map((column) => [column.name, column])).values()];
    for (const { name, values } of this.covariates) {
      if (name === this.grouping.column) {
        throw new RequestError(
          `"${name}" defines the groups, so it cannot also be a covariate. Leave it out.`,
        );
      }
      this.exclude(({ row }) => values[row] === null, `No ${name}`);
    }
  }

  /** Drops the regions that many lack, then the visits that lack any other. */
  requireComplete(measurementOf: (visit: Visit) => Measurement): void {
    const tooShort = ({ visit }: Member): boolean =>
      (measurementOf(visit).frames ?? FEWEST_FRAMES) < FEWEST_FRAMES;
    this.exclude(tooShort, `Fewer than ${FEWEST_FRAMES} frames`);
    const gaps = this.regions.map(() => 0);
    for (const { visit } of this.members)
      for (const region of measurementOf(visit).missingRegions) gaps[region]++;
    this.regions = this.regions.filter((region) => gaps[region] <= TOLERATED_GAPS * this.members.length);
    const kept = new Set(this.regions);
    const lacksOne = ({ visit }: Member): boolean =>
      measurementOf(visit).missingRegions.some((r) => kept.has(r));
    this.exclude(lacksOne, "A region is missing or constant");
  }

  keepIndependent({ onePer, seed }: Parameters): void {
    const families = new Map<string, Phenotype>();
    const { values } = this.column("family");
    for (const { visit, row } of onePer === "family" ? this.members : []) {
      if (values[row] !== null) families.set(visit.participantKey, `family ${values[row]}`);
    }
    const unitOf = ({ visit }: Member): string =>
      String(families.get(visit.participantKey) ?? visit.participantKey);
    const kept = onePerUnit(this.members, unitOf, createRandom(seed));
    const people = new Set([...kept].map(({ visit }) => visit.participantKey));
    this.exclude(({ visit }) => !people.has(visit.participantKey), "A relative was chosen instead");
    this.exclude((member) => !kept.has(member), "Another visit of this person was chosen");
  }

  requireSizes(): void {
    const sizes = this.grouping.groups.map((_, k) => this.members.filter(({ group }) => group === k).length);
    if (Math.min(...sizes) >= FEWEST_PER_GROUP) return;
    const counts = this.grouping.groups.map(({ label }, k) => `${label}: ${sizes[k]}`).join(", ");
    throw new RequestError(
      `Every group needs at least ${FEWEST_PER_GROUP} people, but by ${this.grouping.column} there are ${counts}. Set wider bins, or fewer levels.${this.describeExclusions()}`,
    );
  }

  /** A sentence with a leading space, or nothing. */
  describeExclusions(): string {
    const reasons = [...Map.groupBy(this.excluded, ({ reason }) => reason)];
    if (reasons.length === 0) return "";
    return ` Visits left out: ${reasons.map(([reason, visits]) => `${reason} (${visits.length})`).join("; ")}.`;
  }

  roster(regionLabels: string[]): Roster {
    const { members, grouping } = this;
    return {
      groups: grouping.groups.map((_, k) =>
        members.flatMap(({ group }, person) => (group === k ? person : [])),
      ),
      covariates: this.covariates.map(({ name, values }) => ({
        name,
        values: members.map(({ row }) => values[row] as Phenotype),
      })),
      names: {
        regions: this.regions.map((region) => regionLabels[region]),
        groups: grouping.groups.map(({ label }) => label),
      },
    };
  }
}
