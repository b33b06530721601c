import { registerEnumType } from "type-graphql";

/** A GraphQL enum over stored values, each with its description: `late-puberty` appears as `LATE_PUBERTY`. */
export function enumOf<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): object {
  const entries = Object.entries<string>(values).map(([value, meaning]) => ({
    key: enumKey(value),
    value,
    meaning,
  }));
  const members = Object.fromEntries(entries.map(({ key, value }) => [key, value]));
  const valuesConfig = Object.fromEntries(entries.map(({ key, meaning }) => [key, { description: meaning }]));
  registerEnumType(members, { name, description, valuesConfig });
  return members;
}

export function enumKey(value: string): string {
  return value.toUpperCase().replaceAll(/\W/g, "_");
}
