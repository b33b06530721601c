import type { Reading } from "../import/request.ts";
import type { Details } from "./details.ts";
import type { PlannedVisit } from "./gather.ts";
import { sessionOf, visitKey } from "./ids.ts";

/** With fewer people, or a smaller share of them, equal ages are chance or rounding. */
const REPEATED = { people: 3, share: 0.9 };

function isBaseline({ visit }: PlannedVisit, { settings }: Reading): boolean {
  return (
    settings.baselineVisit !== undefined && visitKey(settings.baselineVisit) === visitKey(sessionOf(visit))
  );
}

function withBaselineAge({ age, ...details }: Details, visit: PlannedVisit, { findings }: Reading): Details {
  if (age === undefined) return details;
  findings.note(
    "warning",
    "The study has later visits, but a table has one age for each person, so it was kept only as the phenotype baseline_age. Give ages by visit, or say which visit they belong to with --set baselineVisit=.",
    `${visit.participant} ${visit.visit}`,
  );
  return { ...details, phenotypes: { ...details.phenotypes, baseline_age: age } };
}

/** Age and motion belong to one visit. From a row that stands for all of a person's visits, they go to no other. */
export function lastingDetails(details: Details, visit: PlannedVisit, reading: Reading): Details {
  const { motion, regional, ...lasting } = details;
  return isBaseline(visit, reading) ? details : withBaselineAge(lasting, visit, reading);
}

/** Joining two tables often copies the first age to every visit, which would flatten each person's trajectory. */
export function settleRepeatedAges(visits: PlannedVisit[], reading: Reading): void {
  const { settings, findings } = reading;
  const aged = visits.filter(({ details }) => details.age !== undefined);
  const returning = [...Map.groupBy(aged, ({ participant }) => participant).values()].filter(
    (own) => new Set(own.map(({ visit }) => sessionOf(visit))).size > 1,
  );
  const unaging = returning.filter((own) => own.every(({ details }) => details.age === own[0].details.age));
  if (settings.repeatedAges === "baseline") {
    for (const visit of unaging.flat().filter((each) => !isBaseline(each, reading)))
      visit.details = withBaselineAge(visit.details, visit, reading);
  } else if (!settings.repeatedAges) {
    for (const [{ participant }] of unaging)
      findings.note("warning", "People have the same age at every visit.", participant);
    if (unaging.length < Math.max(REPEATED.people, REPEATED.share * returning.length)) return;
    findings.ask({
      key: "repeatedAges",
      prompt: `${unaging.length} people have the same age at every visit. Is it their age at baseline, or right for each visit, as when visits are days apart?`,
      options: ["baseline", "right"],
    });
  }
}
