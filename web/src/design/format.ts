import { format } from "d3";

const grouped = format(",");
const threeDigits = format(",.3~r");
const exponent = format(".2~e");

/** Whole numbers in full, others to three significant digits, and a dash for a missing value. */
export function formatNumber(value: number | null | undefined): string {
  if (value == null || Number.isNaN(value)) return "–";
  if (Number.isInteger(value) || Math.abs(value) >= 1000) return grouped(Math.round(value));
  return Math.abs(value) < 0.001 ? exponent(value) : threeDigits(value);
}

/** For the ticks of a count, which mean nothing between whole numbers. */
export function formatWhole(value: number): string {
  return Number.isInteger(value) ? grouped(value) : "";
}

/** "1 visit", "1,200 visits". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 1) return "under 1 s";
  if (seconds < 90) return `${Math.round(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function formatDate(iso: string): string {
  return new Date(iso).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** "globalSignal" and "global_signal" both become "Global signal". */
export function sentenceCase(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_-]/g, " ")
    .toLowerCase();
  const sentence = words.replace(/\b(sc|fc|tr|fdr|nbs|df)\b/g, (initials) => initials.toUpperCase());
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** A paragraph of those parts that apply. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
