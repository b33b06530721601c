import { type CSSVariablesResolver, createTheme } from "@mantine/core";
import { DARK, LIGHT, type Palette } from "./palette.ts";

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  fontSizes: { xs: "12px", sm: "13.5px", md: "14.5px" },
  headings: {
    fontFamily: '"Source Serif 4 Variable", Georgia, serif',
    fontWeight: "560",
    sizes: {
      h1: { fontSize: "30px", lineHeight: "1.2" },
      h2: { fontSize: "21px" },
      h3: { fontSize: "17px" },
    },
  },
  primaryColor: "petrol",
  primaryShade: 7,
  defaultRadius: 6,
  cursorType: "pointer",
  respectReducedMotion: true,
  colors: {
    petrol: [
      "#eaf6f5",
      "#d3ecea",
      "#a9dbd7",
      "#7fcfc9",
      "#5cc4bd",
      "#33a39d",
      "#1b8683",
      "#0f6b6b",
      "#0b5859",
      "#084546",
    ],
    dark: [
      "#e6e9ea",
      "#c3c9cd",
      "#a1aab0",
      "#8b949b",
      "#3b444b",
      "#30383e",
      "#252b30",
      "#1b2024",
      "#14181b",
      "#0e1113",
    ],
  },
  components: {
    InputWrapper: { defaultProps: { inputWrapperOrder: ["label", "input", "description", "error"] } },
    Paper: { defaultProps: { radius: 10 } },
    Badge: { defaultProps: { variant: "default", tt: "none", fw: 500, radius: "sm" } },
    // A menu that fades out can still be clicked, and its focus placeholder is no valid menu item.
    Menu: { defaultProps: { transitionProps: { duration: 0 }, withInitialFocusPlaceholder: false } },
    Modal: { defaultProps: { closeButtonProps: { "aria-label": "Close" } } },
    Select: { defaultProps: { allowDeselect: false } },
  },
});

function variablesOf(palette: Palette): Record<string, string> {
  return {
    "--accent": palette.accent,
    "--mantine-color-text": palette.ink,
    "--mantine-color-dimmed": palette.muted,
    "--mantine-color-placeholder": palette.muted,
    "--mantine-color-anchor": palette.accent,
  };
}

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    ...variablesOf(LIGHT),
    "--desk": "#f6f5f1",
    "--hairline": "#e3e1da",
    "--caution": "#f8efd6",
    "--problem": "#fbe3df",
    "--mantine-color-error": "#b42318",
  },
  dark: {
    ...variablesOf(DARK),
    "--desk": "#14181b",
    "--hairline": "#2d343a",
    "--caution": "#332d1c",
    "--problem": "#40231f",
    "--mantine-color-error": "#ff9b8f",
  },
});
