/** An exported site has no path parameters, so what a page shows is named in its query string. */
function address(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const addressOf = {
  study: (id: string): string => address("/study/", { id }),
  import: (name?: string): string => address("/import/", { name }),
  cohort: (id: string): string => address("/cohort/", { id }),
  newCohort: (criteria?: object): string => address("/cohorts/new/", { criteria: JSON.stringify(criteria) }),
  run: (id: string): string => address("/run/", { id }),
  /** `data` is `study:ID` or `cohort:ID`. */
  newRun: (from: { data?: string; analysis?: string; clone?: string } = {}): string =>
    address("/runs/new/", from),
  /** Here `data` may also be `run:ID`. */
  explorer: (what: { data: string; visit?: string; network?: string }): string => address("/explorer/", what),
};
