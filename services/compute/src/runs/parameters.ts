import type { Json } from "@commissure/graph-db/model";
import { z } from "zod";
import { RequestError } from "../errors.ts";

type Shape = z.core.JSONSchema.JSONSchema;

/** What a user may give, as JSON Schema: the source of `--help` and of the dashboard's forms. */
export function describeParameters(schema: z.ZodObject): Shape {
  return z.toJSONSchema(schema, { io: "input" });
}

const BOOLEANS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

/** Reads typed text as the kind of value that the field takes. What does not fit is left for zod to name. */
function fromText(value: unknown, shape: Shape): unknown {
  const items = shape.items as Shape | undefined;
  if (Array.isArray(value) && items) return value.map((item) => fromText(item, items));
  if (typeof value !== "string") return value;
  const text = value.trim();
  if (items) return text === "" ? [] : fromText(text.split(","), shape);
  if (shape.enum)
    return shape.enum.find((choice) => String(choice).toLowerCase() === text.toLowerCase()) ?? text;
  if (shape.type === "boolean") return BOOLEANS.get(text.toLowerCase()) ?? text;
  if (shape.type === "number" || shape.type === "integer")
    return text === "" || Number.isNaN(Number(text)) ? text : Number(text);
  return shape.anyOf ? fromText(text, shape.anyOf[0]) : text;
}

/** Checks parameters given as JSON or as `--set` text, and fills in the defaults. */
export function parseParameters<Schema extends z.ZodObject>(
  schema: Schema,
  given: Record<string, unknown>,
): z.output<Schema> & Record<string, Json> {
  const fields = (describeParameters(schema).properties ?? {}) as Record<string, Shape>;
  const entries = Object.entries(given).map(([key, value]) => {
    const name = Object.keys(fields).find((field) => field.toLowerCase() === key.trim().toLowerCase());
    if (!name)
      throw new RequestError(
        `There is no setting "${key}". The settings are: ${Object.keys(fields).join(", ")}.`,
      );
    return [name, fromText(value, fields[name])];
  });
  const parsed = schema.safeParse(Object.fromEntries(entries));
  if (parsed.success) return parsed.data as z.output<Schema> & Record<string, Json>;
  const problems = parsed.error.issues.map(({ path, message }) =>
    path.length ? `Setting "${String(path[0])}": ${message}` : message,
  );
  throw new RequestError(problems.join("\n"));
}
