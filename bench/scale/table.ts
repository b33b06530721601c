/** Times every path at several sizes: `node bench/scale/table.ts [VISITSxREGIONS...] [--only PATTERN]`. */
import { parseArgs } from "node:util";
import { hardware, printTable } from "../src/timing.ts";
import { timeLife } from "./steps.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" } },
});
const sizes = positionals.length > 0 ? positionals : ["200x100", "2000x100", "20000x100", "2000x400"];

const figures = new Map<string, Record<string, string>>();
for (const size of sizes) {
  const [visits, regions] = size.split("x").map(Number);
  await timeLife({ visits, regions }, new RegExp(values.only), (step, figure) => {
    console.error(`${size} ${step}: ${figure}`);
    figures.set(step, { ...figures.get(step), [size]: figure });
  });
}
printTable(
  ["Visits × regions", ...sizes],
  [...figures].map(([step, bySize]) => [step, ...sizes.map((size) => bySize[size])]),
);
console.log(hardware());
