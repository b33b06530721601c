import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeSimulatedStudy } from "@commissure/compute/demo/write-study";
import { builtInAtlas } from "@commissure/formats/atlases/built-in";
import { unpackTriangle } from "@commissure/science/connectome/triangle";
import { shellRegions } from "@commissure/science/simulation/regions";
import { simulateStudy } from "@commissure/science/simulation/study";
import writeExcelFile from "write-excel-file/node";

/** Simulated stand-ins for the files that the manual's reader brings, under the names that it gives them. */

type Rows = (string | number)[][];

interface Person {
  id: string;
  age: number;
  sc: Rows;
  fc: Rows;
  timeseries: Rows;
}

interface Setting {
  folder: string;
  atlas: string | number;
  people: Person[];
  coordinates: Rows;
  write(file: string, rows: Rows, separator?: string): void;
}

const PEOPLE = 4;
const OWN_ATLAS_REGIONS = 30;

/** A MATLAB 5 file with one array of doubles. */
function matFile(name: string, shape: [number, number, number], values: number[]): Buffer {
  const element = (type: number, data: ArrayBufferView): Buffer => {
    const padded = Buffer.alloc(Math.ceil(data.byteLength / 8) * 8);
    padded.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    return Buffer.concat([new Uint8Array(Uint32Array.of(type, data.byteLength).buffer), padded]);
  };
  const [INT8, INT32, UINT32, DOUBLE, MATRIX, DOUBLE_CLASS] = [1, 5, 6, 9, 14, 6];
  const parts = [
    element(UINT32, Uint32Array.of(DOUBLE_CLASS, 0)),
    element(INT32, Int32Array.from(shape)),
    element(INT8, Buffer.from(name)),
    element(DOUBLE, Float64Array.from(values)),
  ];
  const header = Buffer.from(`${"MATLAB 5.0 MAT-file".padEnd(124)}\x00\x01IM`);
  return Buffer.concat([header, element(MATRIX, Buffer.concat(parts))]);
}

/** By the path that `commissure import` is given. */
const WRITERS: Record<string, (setting: Setting) => unknown> = {
  "participants.tsv": ({ folder, atlas }) =>
    writeSimulatedStudy(folder, { atlas, visitCount: PEOPLE, seed: 1 }),

  abide: ({ people, write }) => {
    for (const { id, timeseries } of people) write(`abide/Outputs/${id}_rois_aal.1D`, timeseries, "\t");
    const rows = people.map(({ id, age }, at) => [id, age, 1 + (at % 2)]);
    write("abide/Phenotypic_V1_0b_preprocessed1.csv", [["FILE_ID", "AGE_AT_SCAN", "SEX"], ...rows]);
  },

  cni: ({ people, write }) => {
    for (const { id, timeseries } of people) {
      const byRegion = timeseries[0].map((_, region) => timeseries.map((frame) => frame[region]));
      write(`cni/Training/${id}/timeseries_aal.csv`, byRegion);
    }
    const rows = people.map(({ id, age }) => [id, "F", age]);
    write("cni/SupportingInfo/phenotypic_training.csv", [["Subj", "Sex", "Age"], ...rows]);
  },

  UCLA_Autism: ({ people, coordinates, write }) => {
    const rows: Rows = [["upload_data.network_name", "upload_data.age_range_min"]];
    const scans = people.flatMap(({ id, age, sc, fc }) => [
      { id: `${id}B`, kind: "DTI", age, matrix: sc },
      { id, kind: "rsfMRI", age, matrix: fc },
    ]);
    for (const { id, kind, age, matrix } of scans) {
      write(`UCLA_Autism/${id}_${kind}_connectivity_matrix_file.txt`, matrix, " ");
      write(`UCLA_Autism/${id}_${kind}_region_xyz_centers_file.txt`, coordinates, " ");
      rows.push([id, age]);
    }
    write("UCLA_Autism/All_DTI_connectivity_matrix_file.txt", people[0].sc, " ");
    write("SubjectsData/UCLA_Autism", rows);
  },

  NKI_Rockland: ({ people, coordinates, write }) => {
    for (const { id, sc, fc } of people) {
      for (const [kind, matrix] of Object.entries({ DTI: sc, fcMRI_noGSR: fc })) {
        write(`NKI_Rockland/${id}_${kind}_connectivity_matrix_file.txt`, matrix, " ");
        write(`NKI_Rockland/${id}_${kind}_region_xyz_centers_file.txt`, coordinates, " ");
      }
    }
    write("participants.csv", [
      ["participant_id", "age", "sex"],
      ...people.map(({ id, age }) => [id, age, "F"]),
    ]);
  },

  "fc.mat": ({ folder, people, coordinates: { length: size }, write }) => {
    const values = people.flatMap(({ fc }) => fc.flat() as number[]);
    writeFileSync(join(folder, "fc.mat"), matFile("fc", [size, size, people.length], values));
    write(
      "ids.txt",
      people.map(({ id }) => [id]),
    );
    const rows = [["participant_id", "age"], ...people.map(({ id, age }) => [id, age])];
    return writeExcelFile(rows).toFile(join(folder, "people.xlsx"));
  },
};

/** Writes what `commissure import PATH --atlas ATLAS` needs into `folder`, unless an earlier example did. */
export async function provideFiles(folder: string, path: string, atlas?: string): Promise<void> {
  if (!(path in WRITERS)) {
    if (existsSync(join(folder, path))) return;
    throw new Error(`No earlier example wrote ${path}. Add a writer for it to ${import.meta.filename}.`);
  }
  const regions = builtInAtlas(atlas ?? "")?.regions ?? shellRegions(OWN_ATLAS_REGIONS);
  const size = regions.length;
  const rowsOf = (values: Float32Array): Rows =>
    Array.from({ length: values.length / size }, (_, row) => [
      ...values.subarray(row * size, (row + 1) * size),
    ]);
  const squareOf = (triangle: Float32Array): Rows =>
    rowsOf(unpackTriangle(triangle, size, new Float32Array(size * size), 0));
  const study = simulateStudy({ regions, visitCount: PEOPLE, seed: 1 });
  await WRITERS[path]({
    folder,
    atlas: atlas ?? size,
    coordinates: regions.map(({ x, y, z }) => [x, y, z] as number[]),
    people: study.visits.map(({ age }, at) => ({
      id: `SIM10${at}`,
      age,
      sc: squareOf(study.sc(at)),
      fc: squareOf(study.fc(at)),
      timeseries: rowsOf(study.timeseries(at)),
    })),
    write: (file, rows, separator = ",") => {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), rows.map((row) => `${row.join(separator)}\n`).join(""));
    },
  });
}
