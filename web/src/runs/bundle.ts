import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { strToU8, zipSync } from "fflate";
import { graphql } from "../api/graphql.ts";
import { request } from "../api/request.ts";
import { fileStem } from "../figure/download.ts";
import { queryText, rowsToTsv, shownFigures } from "../figure/exports.ts";
import { sheetToPng } from "../figure/png.ts";
import { isSimulated, type Run } from "./run.ts";

const INPUTS = graphql(`query RunInputs($id: ID!) { run(id: $id) { inputHashes } }`);

export function methodsText({ methods, citations }: NonNullable<Run["report"]>): string {
  return `${methods}\n\nReferences\n\n${citations.join("\n")}\n`;
}

async function fetchFile(path: string): Promise<Blob> {
  const response = await fetch(path);
  if (!response.ok)
    throw new Error(`${path.split("/").at(-1)} could not be downloaded (HTTP ${response.status}).`);
  return response.blob();
}

function readme(run: Run, report: NonNullable<Run["report"]>, withIndividuals: boolean): string {
  return [
    run.title,
    isSimulated(run) && "The data are simulated.",
    run.stale && `STALE: ${run.stale}`,
    report.headline,
    ...report.notes,
    withIndividuals
      ? "This bundle holds results about individual participants."
      : "Tables and figures about individual participants are left out.",
    [
      "summary.json     settings, seed, counts and version",
      "methods.txt      a methods paragraph with its references",
      "tables/          the result tables",
      "figures/         each figure as SVG and PNG, with its data and its GraphQL query",
      "inputs.sha256    the SHA-256 of each imported file behind the visits that were used",
      "SHA256SUMS       check this bundle with: sha256sum -c SHA256SUMS",
    ].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** A finished run as one zip, with the figures as the page now shows them. */
export async function makeBundle(run: Run, withIndividuals: boolean): Promise<Uint8Array<ArrayBuffer>> {
  const report = run.report as NonNullable<Run["report"]>;
  if (document.querySelector("main [aria-busy=true]"))
    throw new Error("Some figures are still loading. Try again in a moment.");
  const allowed = ({ individual }: { individual: boolean }): boolean => withIndividuals || !individual;
  const files: Record<string, Uint8Array> = {};
  const add = async (name: string, content: string | Blob): Promise<void> => {
    files[name] =
      typeof content === "string" ? strToU8(content) : new Uint8Array(await content.arrayBuffer());
  };
  for (const [position, figure] of shownFigures().filter(allowed).entries()) {
    const stem = `figures/${String(position + 1).padStart(2, "0")}-${fileStem(figure.title)}`;
    const sheet = figure.sheet();
    await add(`${stem}.svg`, sheet.svg);
    await add(`${stem}.png`, await sheetToPng(sheet));
    await add(`${stem}.tsv`, rowsToTsv(figure.rows()));
    if (figure.source) await add(`${stem}.graphql`, queryText(figure.source));
  }
  for (const { name, downloadPath } of run.tables.filter(allowed))
    await add(`tables/${name}.tsv`, await fetchFile(downloadPath));
  await add("summary.json", await fetchFile(`/download/runs/${run.id}/summary.json`));
  await add("inputs.sha256", `${(await request(INPUTS, { id: run.id })).run.inputHashes.join("\n")}\n`);
  await add("methods.txt", methodsText(report));
  await add("README.txt", `${readme(run, report, withIndividuals)}\n`);
  await add(
    "SHA256SUMS",
    Object.entries(files)
      .map(([name, bytes]) => `${bytesToHex(sha256(bytes))}  ${name}\n`)
      .join(""),
  );
  return zipSync(files, { level: 3 }) as Uint8Array<ArrayBuffer>;
}
