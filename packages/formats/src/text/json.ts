import { asDamage } from "../errors.ts";
import { decodeText } from "./cells.ts";

/** A BIDS sidecar's fields. */
export function readJson(bytes: Uint8Array): Promise<Record<string, unknown>> {
  return asDamage("JSON", () => ({ ...JSON.parse(decodeText(bytes)) }));
}
