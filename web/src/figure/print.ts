/** Exports are drawn at this scale, which makes their text 6.2 pt. */
export const UNITS_PER_MM = 5;

/** Two columns of a journal's page. */
export const PAGE_WIDTH = 180 * UNITS_PER_MM;

/** For 300 dpi. */
export const DOTS_PER_UNIT = 300 / 25.4 / UNITS_PER_MM;
