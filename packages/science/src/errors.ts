/** The data cannot support the requested calculation. The message is for the user and names the remedy. */
export class DataError extends Error {
  readonly expose = true;
}
