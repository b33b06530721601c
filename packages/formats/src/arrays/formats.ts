import { asDamage } from "../errors.ts";
import type { ArrayFile, ArrayFormat, ReadOptions } from "./array.ts";
import { cifti } from "./cifti.ts";
import { readText } from "./delimited.ts";
import { gifti } from "./gifti.ts";
import { mat4 } from "./mat4.ts";
import { mat5 } from "./mat5.ts";
import { mat73 } from "./mat73.ts";
import { npy } from "./npy.ts";
import { npz } from "./npz.ts";

/** Register a new format here. Whatever none of them recognises is read as text. */
const FORMATS: ArrayFormat[] = [npy, npz, cifti, gifti, mat5, mat73, mat4];

export function readArrays(bytes: Uint8Array, options: ReadOptions = {}): Promise<ArrayFile> {
  const format = FORMATS.find((candidate) => candidate.recognises(bytes));
  return asDamage(format?.name ?? "text", () =>
    format ? format.read(bytes, options) : readText(bytes, options),
  );
}
