export interface AtlasRegion {
  label: string;
  /** Other names that files use, such as a numeric code. */
  aliases: string[];
  x: number | null;
  y: number | null;
  z: number | null;
  hemisphere: "left" | "right" | null;
  network: string | null;
}

export interface ImportAtlas {
  /** `own` is made from a study's files, and `stored` is that of the study being added to. */
  origin: "built-in" | "table" | "own" | "stored";
  name: string;
  description: string;
  regions: AtlasRegion[];
}

export type Point = [x: number, y: number, z: number];

/** What a file says of its regions. */
export interface RegionOrder {
  labels?: string[];
  points?: Point[];
}

const LEFT = /(^|[^a-z])(l|lh|left)($|[^a-z])/i;
const RIGHT = /(^|[^a-z])(r|rh|right)($|[^a-z])/i;
/** Within this many millimetres of the midline, a centre does not tell the side. */
const MIDLINE = 1;

export function sideNamedBy(text: string): AtlasRegion["hemisphere"] {
  // R_12 is the twelfth region far more often than a region on the right.
  if (LEFT.test(text) === RIGHT.test(text) || /^r[\W_]?\d+$/i.test(text)) return null;
  return LEFT.test(text) ? "left" : "right";
}

export function regionAt(label: string, point: Point | undefined): AtlasRegion {
  const [x, y, z] = point ?? [null, null, null];
  const side = x === null || Math.abs(x) < MIDLINE ? null : x < 0 ? "left" : "right";
  return { label, aliases: [], x, y, z, hemisphere: side ?? sideNamedBy(label), network: null };
}

/** Numbers the later uses of a label: `Insula`, `Insula (2)`. */
export function uniqueLabels(labels: string[]): string[] {
  const taken = new Set<string>();
  return labels.map((label) => {
    let unique = label;
    for (let use = 2; taken.has(unique); use++) unique = `${label} (${use})`;
    taken.add(unique);
    return unique;
  });
}

/** The region's number in its atlas's volume, where a table gave one. Otherwise NaN. */
export function codeOf({ aliases }: Pick<AtlasRegion, "aliases">): number {
  return Number(aliases[0]);
}

export function numberedLabel(index: number): string {
  return `Region_${index + 1}`;
}
