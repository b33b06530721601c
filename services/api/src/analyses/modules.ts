import { pathToFileURL } from "node:url";
import { RESOLVER_FILES } from "./resolver-files.ts";

// The package has no such files, so scripts/bundle.ts puts static imports in this module's place.
export const RESOLVER_MODULES: object[] = [];
for (const file of RESOLVER_FILES) RESOLVER_MODULES.push(await import(pathToFileURL(file).href));
