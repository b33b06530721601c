import { expect, test } from "vitest";
import { LIMITS } from "../limits.ts";
import { Gate } from "./gate.ts";

test("a token past its rate is refused, over HTTP and sockets together", async () => {
  // The owner's token is checked without the database.
  const gate = new Gate(undefined, "secret", 1);
  const owner = await gate.admit("secret", "127.0.0.1");
  for (let sent = 1; sent < LIMITS.rateWindowSeconds; sent++) await gate.count(owner);
  await expect(gate.admit("secret", "127.0.0.1")).rejects.toMatchObject({ status: 429 });
  await expect(gate.count(owner)).rejects.toMatchObject({ status: 429 });
  await expect(gate.count({ ...owner, name: "another" })).resolves.toBeUndefined();
});
