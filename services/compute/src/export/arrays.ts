import { bytesOf, npyHeader, npyNumbers, npyTexts } from "@commissure/formats/writers/npy";
import type { ArchiveFile } from "@commissure/formats/writers/zip";
import type { Phenotype } from "@commissure/graph-db/model";
import { squareOf } from "./scan-file.ts";
import type { Source } from "./source.ts";

export const ARRAY_KINDS = ["sc", "fc", "regional"] as const;

/** Visits × regions × regions, or visits × regions. A visit without the measurement is all NaN. */
async function* stack(source: Source, kind: (typeof ARRAY_KINDS)[number]): AsyncGenerator<Uint8Array> {
  const size = source.labels.length;
  const isMatrix = kind !== "regional";
  yield npyHeader([source.visits.length, size, ...(isMatrix ? [size] : [])]);
  const measurements = source.read(kind);
  for (const visit of source.visits) {
    if (visit.kinds.includes(kind)) {
      const { value: scan } = await measurements.next();
      yield bytesOf(isMatrix ? squareOf(scan, size) : scan.values);
    } else {
      yield bytesOf(new Float32Array(isMatrix ? size * size : size).fill(Number.NaN));
    }
  }
}

function listFile(name: string, values: (Phenotype | null)[]): ArchiveFile {
  const isText = values.some((value) => typeof value === "string");
  return {
    name: `${name}.npy`,
    content: Buffer.concat(
      isText ? npyTexts(values.map((value) => String(value ?? ""))) : npyNumbers(values as (number | null)[]),
    ),
  };
}

/** The members of one `.npz`. The ids travel with the matrices, so that their rows cannot drift apart. */
export async function* arrayFiles(source: Source): AsyncGenerator<ArchiveFile> {
  const { visits, labels, measures } = source;
  yield listFile("labels", labels);
  yield listFile(
    "participant_id",
    visits.map((visit) => visit.participantId),
  );
  yield listFile(
    "visit",
    visits.map((visit) => visit.name),
  );
  for (const name of ["age", "sex", "site", "family", "motion"] as const)
    yield listFile(
      name,
      visits.map((visit) => visit[name]),
    );
  for (const kind of ARRAY_KINDS) {
    if (!measures[kind]) continue;
    yield listFile(`${kind}_measure`, [measures[kind]]);
    yield { name: `${kind}.npy`, content: ReadableStream.from(stack(source, kind)) };
  }
}
