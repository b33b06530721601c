import { fileURLToPath } from "node:url";
import writeFileAtomic from "write-file-atomic";
import { schemaText } from "./schema.ts";

await writeFileAtomic(fileURLToPath(new URL("../../schema.graphql", import.meta.url)), schemaText());
