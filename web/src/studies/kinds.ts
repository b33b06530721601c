export const KIND_NAMES = {
  SC: "SC",
  FC: "FC",
  TIMESERIES: "Time series",
  REGIONAL: "Regional values",
} as const;
