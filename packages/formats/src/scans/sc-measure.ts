import { FormatError, Unanswered } from "../errors.ts";
import { baseName } from "../import/files.ts";
import type { Settings } from "../import/settings.ts";
import { cellAt, type Grid } from "./grid.ts";

/** What probtrackx calls its counts. `fdt_network_matrix_lengths`, beside it, holds none. */
export const PROBTRACKX_COUNTS = /^fdt_network_matrix(\.(txt|csv|tsv))?$/;
export const PER_WAYTOTAL = "share of waytotal";

/** QSIRecon and DSI Studio put the measure in the variable's name. */
const IN_VARIABLE = /((?:sift_|radius\d|n?count|mean_?length|gfa).*)_connectivity$|^(.+) r2r$/;
const LENGTH = /(?<!(?:inv|inverse|min|max)[_-]?)length|(?:^|[^a-z])len(?:$|[^a-z])/i;

/** probtrackx's rows are seeds, and its counts grow with the streamlines kept from each. */
export function perWaytotal(grid: Grid, waytotal: ArrayLike<number>): Grid {
  const size = grid.rows;
  if (waytotal.length !== size) {
    throw new FormatError(
      `it has ${size} seeds, but the waytotal file beside it has ${waytotal.length} values.`,
    );
  }
  const values = Float64Array.from({ length: size * size }, (_, at) => {
    const seed = Math.floor(at / size);
    return cellAt(grid, seed, at % size) / waytotal[seed];
  });
  return { ...grid, values, offset: 0, rowStride: size, columnStride: 1 };
}

/** What the names of a file and its variable say that SC measures. A length is taken only on the user's word. */
export function scMeasureNamedBy(
  file: string,
  variable: string,
  { scMeasure }: Settings,
): string | undefined {
  const name = baseName(file);
  const named = PROBTRACKX_COUNTS.test(name) ? "count" : IN_VARIABLE.exec(variable)?.slice(1).find(Boolean);
  if (scMeasure || !LENGTH.test(named ?? `${name} ${variable}`)) return named;
  throw new Unanswered({
    key: "scMeasure",
    prompt:
      "by its name it holds lengths, and every analysis would take longer tracts for stronger connections. Choose a count or a weight instead, or say what it measures.",
    options: ["length"],
  });
}
