import { seriesTsv, symmetricTsv } from "@commissure/formats/writers/matrix-tsv";
import { bytesOf, npyHeader } from "@commissure/formats/writers/npy";
import type { MeasurementKind } from "@commissure/graph-db/model";
import { unpackTriangle } from "@commissure/science/connectome/triangle";

export const EXPORT_FORMATS = ["tsv", "npy"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface Scan {
  kind: MeasurementKind;
  measure: string;
  missingRegions: number[];
  values: Float32Array;
}

/** The diagonal is not stored, so it gets the usual value: 1 for r and otherwise 0. */
export function squareOf({ values, measure, missingRegions }: Scan, regionCount: number): Float32Array {
  const square = unpackTriangle(
    values,
    regionCount,
    new Float32Array(regionCount ** 2),
    Number(measure === "r"),
  );
  for (const region of missingRegions) square[region * (regionCount + 1)] = Number.NaN;
  return square;
}

export function scanFile(scan: Scan, labels: string[], format: ExportFormat): Uint8Array {
  const isSeries = scan.kind === "timeseries";
  const values = isSeries ? scan.values : squareOf(scan, labels.length);
  if (format === "tsv") return (isSeries ? seriesTsv : symmetricTsv)(labels, values);
  return Buffer.concat([npyHeader([values.length / labels.length, labels.length]), bytesOf(values)]);
}
