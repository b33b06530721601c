import type { Point } from "../connectome/distance.ts";

export interface SimulatedRegion extends Point {
  label: string;
  hemisphere: "left" | "right" | null;
  network: string;
}

const NETWORK_CENTRES = [
  { network: "Visual", y: -90, z: 5 },
  { network: "Somatomotor", y: -20, z: 60 },
  { network: "Dorsal attention", y: -60, z: 50 },
  { network: "Ventral attention", y: 0, z: 20 },
  { network: "Limbic", y: 5, z: -25 },
  { network: "Control", y: 35, z: 30 },
  { network: "Default", y: -50, z: 0 },
];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** For sizes that no atlas has: mirrored regions, spread evenly over a shell the size of a brain. */
export function shellRegions(count: number): SimulatedRegion[] {
  return Array.from({ length: count }, (_, index) => {
    const place = index >> 1;
    const left = index % 2 === 0;
    const lateral = (place + 0.5) / Math.ceil(count / 2);
    const radius = Math.sqrt(1 - lateral ** 2);
    const y = Math.round(-18 + 80 * radius * Math.cos(place * GOLDEN_ANGLE));
    const z = Math.round(18 + 52 * radius * Math.sin(place * GOLDEN_ANGLE));
    const gaps = NETWORK_CENTRES.map((centre) => Math.hypot(centre.y - y, centre.z - z));
    return {
      label: `Region_${place + 1}_${left ? "L" : "R"}`,
      x: Math.round(4 + 58 * lateral) * (left ? -1 : 1),
      y,
      z,
      hemisphere: left ? "left" : "right",
      network: NETWORK_CENTRES[gaps.indexOf(Math.min(...gaps))].network,
    };
  });
}
