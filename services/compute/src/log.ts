import { destination, type Logger, pino } from "pino";
import { traceOf } from "./errors.ts";

/** JSON lines on standard error. Only the `debug` level shows the messages of unexpected errors. */
export function createLog(level: string): Logger {
  const error = (value: unknown): object => ({
    ...traceOf(value),
    message: level === "debug" ? String(value) : undefined,
  });
  return pino({ level, base: null, serializers: { error } }, destination({ dest: 2, sync: true }));
}
