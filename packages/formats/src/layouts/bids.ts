import { FormatError, quoteSome } from "../errors.ts";
import { baseName } from "../import/files.ts";
import type { Reading } from "../import/request.ts";
import type { ScanKind, ScanSource } from "../scans/scan.ts";
import { denoisedSidecars, denoisingOf } from "./denoising.ts";
import type { Layout } from "./layout.ts";

const RESULTS: [ScanKind, RegExp][] = [
  [
    "fc",
    /_(?:stat|measure)-pearsoncorrelation_(?:desc-[^_]+_)?(?:(?:relmat|conmat)\.tsv|(?:boldmap|conmat)\.pconn\.nii)$/,
  ],
  ["timeseries", /_(?:atlas|seg)-.*_timeseries\.(?:tsv|ptseries\.nii)$/],
  ["sc", /_connectivity\.mat$/],
];

/** These must be the same for the whole study. The others need a choice only where a visit has several. */
const STUDY_WIDE = ["atlas", "task"];
const NOT_A_CHOICE = ["sub", "ses", "stat", "measure"];
/** As an answer, makes each run, or each value of another entity, a visit of its own. */
const SEPARATE = "separate";

interface Result {
  kind: ScanKind;
  file: string;
  entities: Map<string, string>;
}

function parse(file: string): Result[] {
  const name = baseName(file);
  const kind = RESULTS.find(([, pattern]) => name.startsWith("sub-") && pattern.test(name))?.[0];
  const pairs = name
    .matchAll(/(?:^|_)([a-z]+)-([^_.]+)/g)
    .map(([, key, value]) => [key === "seg" ? "atlas" : key, value] as const);
  return kind ? [{ kind, file, entities: new Map(pairs) }] : [];
}

function byVisitAndKind(results: Result[]): Result[][] {
  const key = ({ kind, entities }: Result): string =>
    [kind, entities.get("sub"), entities.get("ses")].join("/");
  return [...Map.groupBy(results, key).values()];
}

/** Keeps, for each visit, the files that `isBetter` where it has any. */
function prefer(results: Result[], isBetter: (result: Result) => boolean): Result[] {
  return byVisitAndKind(results).flatMap((group) => (group.some(isBetter) ? group.filter(isBetter) : group));
}

function valuesOf(results: Result[], entity: string): string[] {
  return [...new Set(results.flatMap(({ entities }) => entities.get(entity) ?? []))].sort();
}

function narrow(all: Result[], { settings, findings }: Reading): Result[] {
  let results = all;
  for (const [entity, wanted] of Object.entries(settings.bids).filter(([, value]) => value !== SEPARATE)) {
    const same = (value: string): boolean => value === wanted || Number(value) === Number(wanted);
    if (!valuesOf(results, entity).some(same)) {
      throw new FormatError(
        `No result has ${entity}-${wanted}. They have ${quoteSome(valuesOf(results, entity), 20) || `no ${entity}`}.`,
      );
    }
    results = prefer(results, ({ entities }) => entities.has(entity)).filter(({ entities }) =>
      same(entities.get(entity) ?? wanted),
    );
  }
  const open = STUDY_WIDE.filter((entity) => valuesOf(results, entity).length > 1 && !settings.bids[entity]);
  if (open.length === 0) {
    // CIFTI repeats the TSV, a file without a run joins the runs, and one cut to N volumes is a part of the whole.
    results = prefer(results, ({ file }) => !file.endsWith(".nii"));
    for (const entity of ["desc", "run", "dir", "acq"]) {
      const separate = settings.bids[entity] === SEPARATE;
      results = prefer(results, ({ entities }) => entities.has(entity) === separate);
    }
    const entities = new Set(results.flatMap((result) => [...result.entities.keys()]));
    const groups = byVisitAndKind(results);
    const varies = (entity: string): boolean => groups.some((group) => valuesOf(group, entity).length > 1);
    open.push(
      ...entities
        .values()
        .filter((entity) => !NOT_A_CHOICE.includes(entity) && !settings.bids[entity] && varies(entity))
        .take(1),
    );
  }
  for (const entity of open) {
    const options = [
      ...valuesOf(results, entity),
      ...(entity === "run" || entity === "dir" ? [SEPARATE] : []),
    ];
    findings.ask({
      key: `bids.${entity}`,
      prompt: `The results differ in their ${entity}. Which should be imported?`,
      options,
    });
  }
  return results;
}

/** The derivatives of XCP-D and QSIRecon, alone or side by side. */
export const bidsDerivatives: Layout = async (reading) => {
  const files = reading.path ? [] : await reading.tree.list();
  const all = files.flatMap(parse);
  if (all.length === 0) return undefined;
  const results = narrow(all, reading);
  const separated = Object.keys(reading.settings.bids).filter(
    (entity) => reading.settings.bids[entity] === SEPARATE,
  );
  const sidecarOf = denoisedSidecars(files);
  const scans = results.map(({ kind, file, entities }): ScanSource => {
    const visit = ["ses", ...separated]
      .filter((entity) => entities.has(entity))
      .map((entity) => `${entity}-${entities.get(entity)}`);
    const measure = kind === "fc" ? "r" : undefined;
    return {
      kind,
      file,
      participant: `sub-${entities.get("sub")}`,
      visit: visit.join("_") || undefined,
      measure,
      companions: kind === "sc" ? {} : { sidecar: sidecarOf(file) },
    };
  });
  const functional = scans.find(({ kind }) => kind !== "sc");
  const pipelines = [functional && "XCP-D", scans.some(({ kind }) => kind === "sc") && "QSIRecon"].filter(
    Boolean,
  );
  return {
    layout: `${pipelines.join(" and ")} folder`,
    scans,
    participantsFile: files
      .filter((file) => baseName(file) === "participants.tsv")
      .sort((a, b) => a.length - b.length)[0],
    sessionsFiles: files.filter((file) => /^sub-[^_]+_sessions\.tsv$/.test(baseName(file))),
    allArePeople: true,
    preprocessing: functional
      ? { pipeline: "XCP-D", ...(await denoisingOf(reading.tree, files, functional)) }
      : {},
  };
};
