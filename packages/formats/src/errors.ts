/** A user's file cannot be read as it is. The message names the file, the place and the remedy. */
export class FormatError extends Error {
  readonly expose = true;
}
