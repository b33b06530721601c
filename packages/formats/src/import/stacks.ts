import type { ArrayFile } from "../arrays/array.ts";
import { readArrays } from "../arrays/formats.ts";
import { FormatError, inFile, Unanswered } from "../errors.ts";
import { readPeopleTable } from "../participants/people-table.ts";
import { isKnownHeading } from "../participants/roles.ts";
import { chooseArray, longAxes } from "../scans/grid.ts";
import type { ScanSource } from "../scans/scan.ts";
import { readSheet } from "../tables/table.ts";
import { baseName, hasFile, readFile } from "./files.ts";
import type { Reading } from "./request.ts";

type Member = Pick<ScanSource, "participant" | "visit">;

const ID_VARIABLE = /^(participant|subject|subj|sub)_?ids?$|^(participant|subject)s?$/i;

export function textsOf(file: ArrayFile, name: string): string[] | undefined {
  const numbers = file.arrays.find((array) => array.name === name && longAxes(array).length <= 1)?.values;
  return file.texts.get(name) ?? (numbers && Array.from(numbers, String));
}

async function membersInList(reading: Reading, list: string): Promise<Member[]> {
  const { rows } = await inFile(list, async () =>
    readSheet(await readFile(reading.tree, list), reading.settings),
  );
  const hasHeader = rows[0].cells.some((cell) => isKnownHeading(cell, reading.settings));
  if (hasHeader || (rows.length > 1 && rows.some(({ cells }) => cells.length > 1))) {
    return (await readPeopleTable(reading, list)).rows.map(({ participant, visit }) => ({
      participant,
      visit,
    }));
  }
  return rows.flatMap(({ cells }) => cells).map((participant) => ({ participant }));
}

/** Undefined where the file is a single scan. */
async function membersOf(
  file: ArrayFile,
  source: ScanSource,
  reading: Reading,
): Promise<Member[] | undefined> {
  const { tree, settings } = reading;
  if (settings.stackIds && (await hasFile(tree, settings.stackIds)))
    return membersInList(reading, settings.stackIds);
  const names = [...file.texts.keys(), ...file.arrays.map(({ name }) => name)];
  const variable = settings.stackIds ?? names.find((name) => ID_VARIABLE.test(name));
  if (variable !== undefined) {
    const ids = textsOf(file, variable);
    if (!ids)
      throw new FormatError(
        `stackIds names "${variable}", which is neither a file nor a list in this stack.`,
      );
    const visits = textsOf(file, "visit");
    return ids.map((participant, at) => ({ participant, visit: visits?.[at] }));
  }
  const hasStack = file.arrays.some((array) => longAxes(array).length > 2);
  if (!hasStack || longAxes(chooseArray(file, source, settings)).length < 3) return undefined;
  throw new Unanswered({
    key: "stackIds",
    prompt:
      "it is a stack of scans. Which file lists their participant ids, one on each line, in the stack's order?",
    options: [],
  });
}

/** Turns each file that names no participant into the scans that it holds. Order is never taken from sorting. */
export async function unstack(sources: ScanSource[], reading: Reading): Promise<ScanSource[]> {
  const scans: ScanSource[][] = [];
  for (const source of sources) {
    if (source.participant !== undefined) {
      scans.push([source]);
      continue;
    }
    const members = await inFile(source.file, async () =>
      membersOf(
        await readArrays(await readFile(reading.tree, source.file), reading.settings),
        source,
        reading,
      ),
    );
    const name = baseName(source.file).replace(/(\.(pconn|ptseries|shape))?\.\w+$/, "");
    scans.push(
      members?.map(({ participant, visit = source.visit }, index) => ({
        ...source,
        participant,
        visit,
        slice: { index, count: members.length },
      })) ?? [{ ...source, participant: /^sub-[^_]+/.exec(name)?.[0] ?? name }],
    );
  }
  return scans.flat();
}
