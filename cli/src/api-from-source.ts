import { fileURLToPath } from "node:url";
import { register } from "tsx/esm/api";

// Node strips types but cannot run decorators, so in a checkout tsx compiles the API. The package is bundled.
const unregister = register({ tsconfig: fileURLToPath(new URL("../../tsconfig.json", import.meta.url)) });
export const { startApi } = await import("@commissure/api/server");
await unregister();
