import type { Visit } from "@commissure/graph-db/model";
import { type ContrastModel, prepareContrast, unitCount } from "@commissure/science/edge-model/contrast";
import {
  type DesignColumn,
  groupRows,
  numberLabels,
  termColumns,
  type Variable,
} from "@commissure/science/statistics/design";
import { nestingOf } from "../../models/frame.ts";

export interface NamedContrast {
  name: string;
  /** Follows the outcome's unit, such as " per year". */
  per: string;
  model: ContrastModel;
}

/** Beyond this ratio of group sizes, unequal variances mislead the classical test. */
const UNEQUAL_SIZES = 1.25;

interface Structure {
  visits: Visit[];
  /** Null where sites are ignored. */
  site: Variable | null;
  blocks?: Variable;
  robust: boolean;
}

/** The test of one column beside the others and site, or null if they leave nothing of it to test. */
export function contrastModel(
  tested: DesignColumn,
  others: DesignColumn[],
  { visits, site, blocks, robust }: Structure,
): ContrastModel | null {
  const { family } = nestingOf(visits);
  const sizes = groupRows(tested.values).map((rows) => rows.length);
  const unequal = sizes.length === 2 && Math.max(...sizes) > UNEQUAL_SIZES * Math.min(...sizes);
  const model = {
    tested: tested.values,
    // Site comes first, so that permuting within sites need not refit it.
    nuisance: [...(site ? termColumns([site]) : []), ...others].map((column) => column.values),
    units: robust || unequal || unitCount(family) < visits.length ? family : undefined,
    blocks: numberLabels(visits.map((_, row) => JSON.stringify([site?.values[row], blocks?.values[row]]))),
  };
  return prepareContrast(model) && model;
}
