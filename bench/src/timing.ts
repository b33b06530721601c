import { availableParallelism, cpus, totalmem } from "node:os";

export async function secondsOf(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return (performance.now() - startedAt) / 1000;
}

/** The times of `repeats` runs after one to warm up, from the quickest to the slowest. */
export async function sortedSeconds(repeats: number, work: () => unknown): Promise<number[]> {
  await work();
  const times: number[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) times.push(await secondsOf(work));
  return times.sort((a, b) => a - b);
}

export async function medianSeconds(repeats: number, work: () => unknown): Promise<number> {
  return (await sortedSeconds(repeats, work))[Math.floor(repeats / 2)];
}

export function hardware(): string {
  return `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`;
}

/** Prints a Markdown table, with numbers to three significant digits. */
export function printTable(header: string[], rows: (string | number)[][]): void {
  const show = (cell: string | number): string =>
    typeof cell === "number" ? String(Number(cell.toPrecision(3))) : cell;
  const lines = [header, header.map(() => "---"), ...rows.map((row) => row.map(show))];
  console.log(lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
}
