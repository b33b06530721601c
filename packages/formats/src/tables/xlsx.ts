import { asDamage, FormatError, quoteSome, Unanswered } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Cells } from "../text/cells.ts";
import { listZipWithin } from "../zip.ts";

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace("T00:00:00.000Z", "");
  return String(value ?? "").trim();
}

export async function readWorksheet(bytes: Uint8Array, wanted: string | undefined): Promise<Cells> {
  // Unpacking each part first proves its size and checksum, which the workbook's reader takes on trust.
  for (const entry of await listZipWithin(bytes, LIMITS.tableBytes)) await entry.bytes();
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const sheets = await asDamage("Excel", () => readWorkbook(new Uint8Array(bytes).buffer));
  const filled = sheets.filter(({ data }) => data.length > 0);
  const names = filled.map(({ sheet }) => sheet);
  if (filled.length > 1 && wanted === undefined) {
    throw new Unanswered({ key: "sheet", prompt: "which sheet holds the table?", options: names });
  }
  const chosen = filled.length > 1 ? filled.find(({ sheet }) => sheet === wanted) : filled[0];
  if (!chosen && filled.length > 1) {
    throw new FormatError(`it has no sheet "${wanted}". Its sheets are ${quoteSome(names, 10)}.`);
  }
  const rows = (chosen?.data ?? []).map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }));
  // Numbers were printed with a decimal point, as in a comma-separated file.
  return { delimiter: ",", rows };
}
