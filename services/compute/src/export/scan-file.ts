import { seriesTsv, symmetricMatrixTsv } from "@commissure/formats/writers/matrix-tsv";
import { float32Bytes, npyHeader } from "@commissure/formats/writers/npy";
import { unpackTriangle } from "@commissure/science/connectome/triangle";
import type { ScanKind } from "./manifest.ts";

export const EXPORT_FORMATS = ["tsv", "npy"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface Scan {
  kind: ScanKind;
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
  if (format === "tsv") return Buffer.from((isSeries ? seriesTsv : symmetricMatrixTsv)(labels, values));
  return Buffer.concat([npyHeader([values.length / labels.length, labels.length]), float32Bytes(values)]);
}
