/** The part of JSON Schema that an analysis's flat parameters use. */
interface SettingSchema {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  enum?: (string | number)[];
  items?: SettingSchema;
  anyOf?: SettingSchema[];
}

export interface Setting extends SettingSchema {
  name: string;
  required: boolean;
}

export function settingsOf(parameterSchema: unknown): Setting[] {
  const { properties = {}, required = [] } = parameterSchema as {
    properties?: Record<string, SettingSchema>;
    required?: string[];
  };
  return Object.entries(properties).map(([name, schema]) => ({
    ...schema.anyOf?.[0],
    ...schema,
    name,
    required: required.includes(name),
  }));
}

/** A value as it is typed, here and after `--set`. The server reads and checks both in the same way. */
export function settingText(value: unknown): string {
  return Array.isArray(value) ? value.join(", ") : String(value ?? "");
}
