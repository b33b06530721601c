import { dot, line, type Markish } from "@observablehq/plot";
import { groups, sort } from "d3";

export interface VisitPoint {
  /** Equal for one person's visits. */
  person: number;
  age: number;
  value: number;
}

/** A dot for each visit, and a thin line through each person's. */
export function visitMarks(all: VisitPoint[], color: string): Markish {
  const visits = all.filter(({ value }) => !Number.isNaN(value));
  const opacity = visits.length > 2000 ? 0.2 : 0.45;
  // Gaps between people make all their lines one path, which stays quick for thousands.
  const courses = groups(visits, ({ person }) => person).flatMap(([, own]) =>
    own.length > 1 ? [...sort(own, ({ age }) => age), { age: Number.NaN, value: Number.NaN }] : [],
  );
  return [
    line(courses, { x: "age", y: "value", stroke: color, strokeWidth: 0.6, strokeOpacity: opacity }),
    dot(visits, { x: "age", y: "value", r: 1.8, fill: color, fillOpacity: opacity }),
  ];
}
