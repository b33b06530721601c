import { expect, test } from "vitest";
import { formatInterval } from "./words.ts";

test.each([
  [0.000785, -0.0271, 0.0287, "0.001 [−0.027, 0.029]"],
  [1234.56, 1234.41, 1234.71, "1,234.56 [1,234.41, 1,234.71]"],
  [2e-9, 1e-9, 3e-9, "2e-9 [1e-9, 3e-9]"],
  [0.5, 0.5, 0.5, "0.5 [0.5, 0.5]"],
  [null, -120, 340, "[−120, 340]"],
  [0.25, null, null, "0.25"],
])("%s between %s and %s reads %s", (estimate, low, high, text) => {
  expect(formatInterval({ estimate, low, high })).toBe(text);
});
