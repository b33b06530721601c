import type { MeasurementKind, Visit } from "@commissure/graph-db/model";
import { RequestError } from "../errors.ts";
import { conditionRules } from "./conditions.ts";
import type { Criteria, QualityFlag } from "./criteria.ts";
import { type Scans, scanLimits } from "./limits.ts";
import { applyRules, type Rule, type Selection } from "./selection.ts";

/** All that criteria are judged on. */
export interface Candidates extends Scans {
  /** The ids of the visits with each flag that the criteria name. */
  flagged: Map<QualityFlag, Set<string>>;
}

const KIND_NAMES: Record<MeasurementKind, string> = {
  sc: "SC",
  fc: "FC",
  timeseries: "a time series",
  regional: "regional values",
};

const FLAG_LABELS: Record<QualityFlag, string> = {
  duplicate: "No scan is a duplicate",
  outlier: "No scan is an outlier",
  "missing-regions": "No region is missing",
};

export function selectVisits(candidates: Candidates, criteria: Criteria): Selection {
  const { studies, visits, flagged } = candidates;
  const { needs, conditions, withoutFlags, withoutParticipants } = criteria;
  const { rules: limits, notes } = scanLimits(candidates, criteria);
  const rules: Rule[] = [
    ...needs.map(
      (kind): Rule => ({ label: `Has ${KIND_NAMES[kind]}`, keeps: (visit) => visit.kinds.includes(kind) }),
    ),
    ...conditions.flatMap((condition) => conditionRules(condition, visits, studies)),
    ...limits,
    ...withoutFlags.map(
      (flag): Rule => ({ label: FLAG_LABELS[flag], keeps: (visit) => !flagged.get(flag)?.has(visit.id) }),
    ),
    ...(withoutParticipants.length > 0 ? [notNamedRule(withoutParticipants, candidates)] : []),
    ...(criteria.visits === "all" ? [] : [oneVisitRule(criteria.visits)]),
  ];
  if (new Set(studies.map((study) => study.atlasId)).size > 1) {
    notes.push(
      "These studies have different atlases, so their matrices cannot be analysed or exported together.",
    );
  }
  return { studies, candidates: visits, ...applyRules(visits, rules), notes };
}

function notNamedRule(names: string[], { visits, studies }: Candidates): Rule {
  const studyNames = new Map(studies.map((study) => [study.id, study.name]));
  const plainly = Map.groupBy(visits, (visit) => visit.participantId);
  const withStudy = Map.groupBy(
    visits,
    (visit) => `${studyNames.get(visit.studyId)}: ${visit.participantId}`,
  );
  const keys = new Set(
    names.map((name) => {
      const named = plainly.get(name.trim()) ?? withStudy.get(name.trim());
      if (!named) throw new RequestError(`These studies have no participant "${name}".`);
      if (named.some((visit) => visit.studyId !== named[0].studyId)) {
        throw new RequestError(
          `Several studies have a participant "${name}". Write it as "${studyNames.get(named[0].studyId)}: ${name}".`,
        );
      }
      return named[0].participantKey;
    }),
  );
  return { label: "Not left out by name", keeps: (visit) => !keys.has(visit.participantKey) };
}

const byName = new Intl.Collator("en", { numeric: true });

/** By age where all have one, and otherwise by name, with `wave2` before `wave10`. */
function inOrderOfTime(visits: Visit[]): Visit[] {
  const dated = visits.every((visit) => visit.age !== null);
  return visits.sort((a, b) => (dated && Number(a.age) - Number(b.age)) || byName.compare(a.name, b.name));
}

function oneVisitRule(which: "first" | "last"): Rule {
  let chosen: Set<Visit | undefined> | undefined;
  return {
    label: `Is the person's ${which} remaining visit`,
    keeps(visit, remaining): boolean {
      chosen ??= new Set(
        Map.groupBy(remaining, ({ participantKey }) => participantKey)
          .values()
          .map((own) => inOrderOfTime(own).at(which === "first" ? 0 : -1)),
      );
      return chosen.has(visit);
    },
  };
}
