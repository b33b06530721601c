import { readFileSync } from "node:fs";
import { isEnumType, isIntrospectionType, isSpecifiedScalarType, validateSchema } from "graphql";
import { expect, test } from "vitest";
import { createSchema, schemaText } from "./schema.ts";

const schema = createSchema();

test("the committed schema is the one that the server builds; `npm run schema` rewrites it", () => {
  expect(validateSchema(schema)).toEqual([]);
  expect(readFileSync(new URL("../../schema.graphql", import.meta.url), "utf8")).toBe(schemaText());
});

test("every type, field, argument and enum value is described", () => {
  const roots = ["Query", "Mutation", "Subscription"];
  const undescribed = [];
  for (const type of Object.values(schema.getTypeMap())) {
    if (isIntrospectionType(type) || isSpecifiedScalarType(type)) continue;
    if (!type.description && !roots.includes(type.name)) undescribed.push(type.name);
    for (const member of isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {})) {
      const parts = [member, ...(member.args ?? [])].filter((part) => !part.description);
      undescribed.push(...parts.map((part) => `${type.name}.${member.name} ${part.name}`));
    }
  }
  expect(undescribed).toEqual([]);
});
