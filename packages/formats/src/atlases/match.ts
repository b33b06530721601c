import { FormatError, quoteSome, Unanswered } from "../errors.ts";
import type { Settings } from "../import/settings.ts";
import type { Scan } from "../scans/scan.ts";
import { plainName } from "../tables/table.ts";
import { codeOf, type ImportAtlas, type Point, type RegionOrder, uniqueLabels } from "./atlas.ts";

/** Coordinates are rounded and recomputed, but neighbouring regions lie several times further apart. */
const TOLERANCE_MILLIMETRES = 2;
/** A file that lacks more of the atlas than this is probably on another atlas that shares its labels. */
const MOST_ABSENT = 0.2;
const ABSENT = -1;

interface Alignment extends Pick<Scan, "orderedBy" | "reordered" | "uncheckedOrder" | "repairs"> {
  /** For each of the atlas's regions, its position in the file, or −1. */
  positions: Int32Array;
}

type MatchSettings = Pick<Settings, "atlasOrder" | "regionOrder" | "extraRegions" | "absentRegions">;

/** `0, 1, 2`, `#1, #2, #3` and `V1, V2, V3` only count the columns. */
export function isCounting(labels: string[]): boolean {
  const [, prefix, start] =
    /^((?:[#vxr]|roi|region|node|parcel|var|col|column)?[\W_]?)0*([01])$/i.exec(labels[0]) ?? [];
  return (
    prefix !== undefined &&
    labels.every(
      (label, at) => label.startsWith(prefix) && Number(label.slice(prefix.length)) === Number(start) + at,
    )
  );
}

/** Puts files' regions in an atlas's order, by label or by coordinates. */
export class RegionMatcher {
  readonly atlas: ImportAtlas;
  readonly #settings: MatchSettings;
  /** In order of trust. A name that two regions share finds neither. */
  readonly #indexes: [spell: (name: string) => string, regions: Map<string, number | undefined>][];

  constructor(atlas: ImportAtlas, settings: MatchSettings) {
    this.atlas = atlas;
    this.#settings = settings;
    const labels = atlas.regions.map(({ label }) => [label]);
    const aliases = atlas.regions.map((region) => region.aliases);
    this.#indexes = [labels, aliases].flatMap((names) =>
      [String, plainName].map((spell) => {
        const regions = new Map<string, number | undefined>();
        for (const [region, own] of names.entries()) {
          for (const name of new Set(own.map((text) => spell(text))))
            regions.set(name, regions.has(name) ? undefined : region);
        }
        return [spell, regions] as [typeof plainName, typeof regions];
      }),
    );
  }

  get size(): number {
    return this.atlas.regions.length;
  }

  find(label: string): number | undefined {
    for (const [spell, regions] of this.#indexes) {
      const region = regions.get(spell(label));
      if (region !== undefined) return region;
    }
    return undefined;
  }

  /** Whether most of these are names of the atlas's regions, and do more than count. */
  knows(labels: string[] | undefined): boolean {
    if (!labels || isCounting(labels)) return false;
    return 2 * labels.filter((label) => this.find(label) !== undefined).length > labels.length;
  }

  align(count: number, { labels, points }: RegionOrder): Alignment {
    if (this.#settings.regionOrder === "atlas") return this.#byPosition(count);
    const placed = this.atlas.regions.some(({ x }) => x !== null);
    const unique = labels && new Set(labels).size === labels.length;
    if (points && placed && !(unique && this.knows(labels))) return this.#byCoordinates(points);
    if (labels && !this.#onlyCounts(labels)) return this.#byLabels(labels);
    return {
      ...this.#byPosition(count),
      uncheckedOrder: points?.map((point) => point.map(Math.round)).join(" "),
    };
  }

  /** Counting labels are names where the atlas's own labels are the same numbers, in whatever order. */
  #onlyCounts(labels: string[]): boolean {
    if (!isCounting(labels)) return false;
    const [, byLabel] = this.#indexes[1];
    const named = labels.every((label) => byLabel.has(plainName(label)));
    return !named || (labels.length !== this.size && /^#?\d/.test(labels[0]));
  }

  describe(): string {
    const { origin, name } = this.atlas;
    return origin === "own" ? "the study's other scans have" : `the atlas ${name} has`;
  }

  /** Pipelines order a matrix by its regions' codes, while a table may have been sorted by network or name. */
  #requireClearOrder(): void {
    const { origin, regions } = this.atlas;
    if (origin !== "table" || this.#settings.atlasOrder || this.#settings.regionOrder) return;
    const codes = regions.map(codeOf);
    if (!codes.some((code, at) => code < codes[at - 1])) return;
    throw new Unanswered({
      key: "atlasOrder",
      prompt:
        "it does not name its regions, and the atlas table is not sorted by its codes. Which order does it have?",
      options: ["codes", "rows"],
    });
  }

  #byPosition(count: number): Alignment {
    if (count !== this.size) {
      const hint =
        count === this.size + 1 ? " After tck2connectome -keep_unassigned, say --set unassigned=drop." : "";
      throw new FormatError(
        `it has ${count} regions, but ${this.describe()} ${this.size}. Check the file and the atlas.${hint}`,
      );
    }
    this.#requireClearOrder();
    return {
      positions: Int32Array.from({ length: count }, (_, at) => at),
      orderedBy: "position",
      repairs: [],
    };
  }

  #byLabels(labels: string[]): Alignment {
    const unique = uniqueLabels(labels);
    const repeated = labels.find((label, at) => label !== unique[at]);
    if (repeated === undefined)
      return this.#place(
        labels.map((label) => this.find(label)),
        labels,
        "labels",
      );
    if (unique.every((label, at) => this.find(label) === at)) return this.#byPosition(labels.length);
    throw new FormatError(
      `it names two regions ${quoteSome([repeated])}, so labels cannot put them in order. Give coordinates or unique labels.`,
    );
  }

  #byCoordinates(points: Point[]): Alignment {
    const { regions } = this.atlas;
    const squaredDistance = ([x, y, z]: Point, at: number): number => {
      const region = regions[at];
      return region?.x == null
        ? Infinity
        : (region.x - x) ** 2 + (Number(region.y) - y) ** 2 + (Number(region.z) - z) ** 2;
    };
    const nearest = (point: Point, position: number): number | undefined => {
      let [best, least] = [position, squaredDistance(point, position)];
      for (let at = 0; at < regions.length && least > 1e-6; at++) {
        const distance = squaredDistance(point, at);
        if (distance < least) [best, least] = [at, distance];
      }
      return least <= TOLERANCE_MILLIMETRES ** 2 ? best : undefined;
    };
    const names = points.map((point) => point.map((value) => Math.round(value * 10) / 10).join(", "));
    return this.#place(points.map(nearest), names, "coordinates");
  }

  #place(regions: (number | undefined)[], names: string[], orderedBy: "labels" | "coordinates"): Alignment {
    const positions = new Int32Array(this.size).fill(ABSENT);
    for (const [position, region] of regions.entries()) {
      if (region === undefined) continue;
      if (positions[region] !== ABSENT) {
        const pair = quoteSome([names[positions[region]], names[position]]);
        throw new FormatError(`${pair} are both the region ${this.atlas.regions[region].label}.`);
      }
      positions[region] = position;
    }
    const extra = names.filter((_, position) => regions[position] === undefined);
    if (extra.length > 0 && (this.#settings.extraRegions !== "drop" || extra.length === names.length)) {
      const remedy =
        extra.length < names.length && names.length !== this.size
          ? "--set extraRegions=drop leaves them out"
          : "If the file is in the atlas's order anyway, say --set regionOrder=atlas";
      throw new FormatError(
        `it has ${names.length} regions and ${this.describe()} ${this.size}, but none with the ${orderedBy} ${quoteSome(extra)}. Check the atlas. ${remedy}.`,
      );
    }
    const present = positions.filter((position) => position !== ABSENT);
    const absent = this.size - present.length;
    if (absent > Math.max(1, MOST_ABSENT * this.size) && this.#settings.absentRegions !== "missing") {
      throw new Unanswered({
        key: "absentRegions",
        prompt: `it has only ${present.length} regions, and ${this.describe()} ${this.size}. If that is the right atlas, are the rest missing?`,
        options: ["missing"],
      });
    }
    const reordered = present.some((position, at) => position < present[at - 1]);
    const repairs = [
      ...(reordered ? [`Regions were reordered by their ${orderedBy}.`] : []),
      ...(extra.length > 0 ? ["Regions that the atlas lacks were dropped."] : []),
      ...(absent > 0 ? ["Regions that the file lacks are missing."] : []),
    ];
    return { positions, orderedBy, reordered, repairs };
  }
}
