import type { ArrayFile } from "../arrays/array.ts";
import { readArrays } from "../arrays/formats.ts";
import { inFile, Unanswered } from "../errors.ts";
import type { Found } from "../layouts/layout.ts";
import { identify, type PeopleTable } from "../participants/people-table.ts";
import { findRoles, SETTABLE_ROLES } from "../participants/roles.ts";
import { SCAN_KINDS, type ScanSource } from "../scans/scan.ts";
import { numberReader } from "../text/numbers.ts";
import { readFile } from "./files.ts";
import type { Reading } from "./request.ts";
import { textsOf } from "./stacks.ts";

/** The lists beside a stack, such as `age`, and its participants × regions array `regional`, as a table. */
function tableIn(path: string, file: ArrayFile, reading: Reading): PeopleTable | undefined {
  const ids = textsOf(file, "participant_id");
  if (!ids || reading.settings.stackIds) return undefined;
  const lists = new Map([["participant_id", ids]]);
  for (const name of SETTABLE_ROLES) {
    const list = textsOf(file, name);
    if (list?.length === ids.length && name !== "participant") lists.set(name, list);
  }
  const labels = file.texts.get("labels") ?? [];
  const regional = file.arrays.find(
    ({ name, shape }) => name === "regional" && String(shape) === String([ids.length, labels.length]),
  );
  for (const [region, label] of labels.entries()) {
    if (!regional) break;
    const { values, strides } = regional;
    lists.set(
      label,
      ids.map((_, row) => String(values[row * strides[0] + region * strides[1]])),
    );
  }
  const columns = [...lists.keys()];
  const rows = ids.map((_, row) => ({ line: row + 1, cells: [...lists.values()].map((list) => list[row]) }));
  const table = {
    file: path,
    columns,
    rows,
    readNumber: numberReader({ rows, delimiter: "," }, "point"),
    repairs: [],
  };
  const people = identify(table, findRoles(path, columns, reading.settings), reading);
  const isExport = file.texts.keys().some((name) => name.endsWith("_measure"));
  return isExport ? { ...people, ageSidecar: { Units: "year" } } : people;
}

/** Looks into a file that was named alone. Arrays called `sc`, `fc` and `timeseries` are taken for what they say. */
export async function openContainer(found: Found, reading: Reading): Promise<Found> {
  const path = found.container;
  if (!path) return found;
  const file = await inFile(path, async () =>
    readArrays(await readFile(reading.tree, path), reading.settings),
  );
  const named = SCAN_KINDS.filter((kind) => file.arrays.some(({ name }) => name === kind)).map(
    (kind): ScanSource => ({ kind, file: path, variable: kind, companions: {} }),
  );
  const scans = (found.scans.length > 0 ? found.scans : named).map((scan) => ({
    ...scan,
    // Our own export names its measures, and always puts visits first.
    stackAxis: file.texts.has(`${scan.kind}_measure`) ? ("first" as const) : undefined,
  }));
  if (scans.length === 0 && !file.arrays.some(({ name }) => name === "regional")) {
    throw new Unanswered({ key: "kind", prompt: `What does ${path} hold?`, options: [...SCAN_KINDS] });
  }
  return { ...found, scans, manifest: tableIn(path, file, reading) };
}
