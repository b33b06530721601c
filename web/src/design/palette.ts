import { useComputedColorScheme } from "@mantine/core";

/** The colours of figures. Exports always use `LIGHT`, whatever the screen shows. */
export interface Palette {
  paper: string;
  ink: string;
  muted: string;
  rule: string;
  accent: string;
  /** For a value that is not there, as opposed to zero. */
  missing: string;
  /** Blue to orange, the pair that survives every common colour deficiency. */
  diverging: string[];
  sequential: string[];
  /** Purple to teal, for a second quantity in the same picture. */
  second: { diverging: string[]; sequential: string[] };
  /** Okabe and Ito's colours, then Paul Tol's. */
  categories: string[];
}

const FURTHER_CATEGORIES = ["#999933", "#aa4499", "#44aa99", "#cc6677", "#8c6d46", "#7f8c9a"];

export const LIGHT: Palette = {
  paper: "#ffffff",
  ink: "#1d2327",
  muted: "#5d666d",
  rule: "#c9cdcf",
  accent: "#0f6b6b",
  missing: "#8f9498",
  diverging: ["#0b3872", "#2672b3", "#7db3d9", "#f0efec", "#f0a46f", "#cf5422", "#761a0a"],
  sequential: ["#f0efec", "#f0a46f", "#cf5422", "#761a0a"],
  second: {
    diverging: ["#4a1263", "#8a5aa8", "#c3a8d4", "#f0efec", "#7cc7bc", "#218a80", "#04443f"],
    sequential: ["#f0efec", "#7cc7bc", "#218a80", "#04443f"],
  },
  categories: ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#332288", "#882255"].concat(
    FURTHER_CATEGORIES,
  ),
};

export const DARK: Palette = {
  paper: "#1b2024",
  ink: "#e6e9ea",
  muted: "#a1aab0",
  rule: "#4a535a",
  accent: "#5cc4bd",
  missing: "#767d82",
  diverging: ["#c2e6ff", "#4aa5e6", "#2b6196", "#272d32", "#964e25", "#e8833a", "#ffdfae"],
  sequential: ["#272d32", "#964e25", "#e8833a", "#ffdfae"],
  second: {
    diverging: ["#ecd6ff", "#b083dd", "#674a8a", "#272d32", "#1f6f68", "#3fb8aa", "#c4f7ee"],
    sequential: ["#272d32", "#1f6f68", "#3fb8aa", "#c4f7ee"],
  },
  categories: ["#3d97d6", "#e69f00", "#1fb589", "#cc79a7", "#8fd0f5", "#e8732a", "#8d7fe0", "#c2508c"].concat(
    FURTHER_CATEGORIES,
  ),
};

export function usePalette(): Palette {
  return useComputedColorScheme("light", { getInitialValueInEffect: false }) === "dark" ? DARK : LIGHT;
}

export function categoryColor(palette: Palette, position: number): string {
  return palette.categories[position % palette.categories.length];
}
