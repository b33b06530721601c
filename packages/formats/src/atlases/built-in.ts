import aal116 from "./tables/aal116.data.json" with { type: "json" };
import desikan68 from "./tables/desikan68.data.json" with { type: "json" };
import desikan84 from "./tables/desikan84.data.json" with { type: "json" };
import dosenbach160 from "./tables/dosenbach160.data.json" with { type: "json" };
import power264 from "./tables/power264.data.json" with { type: "json" };
import schaefer100 from "./tables/schaefer100.data.json" with { type: "json" };
import schaefer200 from "./tables/schaefer200.data.json" with { type: "json" };
import schaefer400 from "./tables/schaefer400.data.json" with { type: "json" };

export interface BuiltInRegion {
  label: string;
  /** Other names that files use, such as the numeric code `2001`. No name occurs twice in an atlas. */
  aliases: string[];
  /** MNI millimetres. */
  x: number;
  y: number;
  z: number;
  /** Null on the midline. */
  hemisphere: "left" | "right" | null;
  /** The functional network, or the lobe where the atlas has no networks. */
  network: string;
}

export interface BuiltInAtlas {
  /** What `--atlas` takes, such as `aal116`. */
  name: string;
  title: string;
  description: string;
  credit: string;
  /** In the order that unlabelled files are taken to have. */
  regions: BuiltInRegion[];
}

/** The tables are written by `scripts/atlases/build.py`. */
export const BUILT_IN_ATLASES = [
  aal116,
  power264,
  schaefer100,
  schaefer200,
  schaefer400,
  desikan68,
  desikan84,
  dosenbach160,
] as BuiltInAtlas[];

/** Takes `AAL-116` for `aal116`. */
export function builtInAtlas(name: string): BuiltInAtlas | undefined {
  const plain = name.toLowerCase().replaceAll(/[\s_-]/g, "");
  return BUILT_IN_ATLASES.find((atlas) => atlas.name === plain);
}
