import { baseName, folderOf } from "../import/files.ts";

/** Where BIDS describes a table's columns, the nearest first. One `sessions.json` at the top serves everyone. */
export function sidecarsOf(table: string): string[] {
  const name = baseName(table);
  if (!/(^participants|_sessions)\.tsv$/.test(name)) return [];
  const beside = table.replace(/tsv$/, "json");
  const top = folderOf(folderOf(table).slice(0, -1));
  return name === "participants.tsv" ? [beside] : [beside, `${top}sessions.json`];
}
