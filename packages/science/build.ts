// Compiles assembly/ to WebAssembly and embeds it in a module, because this package reads no files.
import { rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import asc from "assemblyscript/asc";

const target = join(import.meta.dirname, "src/kernels/wasm.generated.ts");
const options =
  "-O3 --noAssert --runtime stub --enable simd --use abort= --disableWarning 112 --debug --outFile kernels.wasm";

const { error } = await asc.main(
  ["assembly/index.ts", "--baseDir", import.meta.dirname, ...options.split(" ")],
  {
    stderr: process.stderr,
    async writeFile(_name, contents): Promise<void> {
      // Renaming is atomic, so a running server never loads half a module.
      const draft = `${target}.${process.pid}.generated.ts`;
      await writeFile(
        draft,
        `export const WASM_BASE64: string = "${Buffer.from(contents).toString("base64")}";\n`,
      );
      await rename(draft, target);
    },
  },
);
if (error) throw error;
