import type { ImportAtlas } from "../atlases/atlas.ts";
import { RegionMatcher } from "../atlases/match.ts";
import { FormatError } from "../errors.ts";
import { findScans } from "../layouts/layouts.ts";
import { LIMITS } from "../limits.ts";
import type { VisitName } from "../participants/gather.ts";
import { type PeopleTable, readPeopleTable, readSessionTables } from "../participants/people-table.ts";
import { requireDeclaredColumns } from "../participants/roles.ts";
import { type Pairing, pairVisits } from "../participants/visits.ts";
import { namedAtlas, ownAtlas } from "./choose-atlas.ts";
import { openContainer } from "./container.ts";
import type { Reading } from "./request.ts";
import { unstack } from "./stacks.ts";

interface StudySoFar {
  name: string;
  atlas?: ImportAtlas;
  visits: VisitName[];
}

/** Which files and rows make which visits, on which atlas. No more than a few scans have been read. */
export interface Plan extends Pairing {
  layout: string;
  atlas: ImportAtlas;
  preprocessing: Record<string, string>;
}

function noteGaps({ visits, columns }: Pairing, { findings }: Reading): void {
  const ageLike = columns.find(
    ({ name, role }) => role === "number" && /(^|[^a-z])age($|[^a-z])/i.test(name),
  );
  if (ageLike && !columns.some(({ role }) => role === "age")) {
    findings.note(
      "warning",
      `No column is taken for age. If it is "${ageLike.name}", say --set 'ageColumn=${ageLike.name}'.`,
    );
  }
  for (const [participant, own] of Map.groupBy(visits, (visit) => visit.participant)) {
    if (new Set(own.flatMap(({ details }) => details.sex ?? [])).size > 1) {
      findings.note("warning", "People's sex differs between their visits.", participant);
    }
  }
}

/** Gives undefined where a question or a problem in `reading.findings` stands in the way. */
export async function planImport(reading: Reading, study: StudySoFar): Promise<Plan | undefined> {
  const { findings, settings } = reading;
  const found = await openContainer(await findScans(reading), reading);
  if (findings.questions.length > 0 || (findings.blocked && found.scans.length === 0)) return undefined;
  const scans = await unstack(found.scans, reading);

  const ids = (found.manifest?.rows ?? scans).flatMap(({ participant }) => participant ?? []);
  const participantsFile = reading.participants ?? found.participantsFile;
  const tables: PeopleTable[] = [];
  if (participantsFile && participantsFile !== found.manifest?.file)
    tables.push(await readPeopleTable(reading, participantsFile, ids));
  if (found.sessionsFiles?.length) tables.push(await readSessionTables(reading, found.sessionsFiles));
  requireDeclaredColumns([...tables, ...(found.manifest ? [found.manifest] : [])], settings);

  const known = reading.atlas ? await namedAtlas(reading.atlas, reading) : study.atlas;
  const pairing = pairVisits(
    { ...found, scans, tables, stored: study.visits },
    known && new RegionMatcher(known, settings),
    reading,
  );
  if (pairing.visits.length > LIMITS.visits) {
    throw new FormatError(
      `This import has ${pairing.visits.length} visits, and the limit is ${LIMITS.visits}. Import it in smaller parts.`,
    );
  }
  if (pairing.visits.length === 0) {
    if (findings.blocked) return undefined;
    throw new FormatError(
      found.manifest && scans.length === 0
        ? `${found.manifest.file}: it names no file in a column sc_file, fc_file or timeseries_file, and its columns are not named after the regions of an atlas given with --atlas.`
        : "No scan is left to import.",
    );
  }
  noteGaps(pairing, reading);
  const atlas =
    known ??
    (await ownAtlas(
      study.name,
      pairing.visits.flatMap((visit) => visit.scans),
      reading,
    ));
  return {
    ...pairing,
    layout: found.layout,
    atlas,
    preprocessing: { ...found.preprocessing, ...settings.preprocessing },
  };
}
