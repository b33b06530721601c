import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { graphql } from "../api/graphql.ts";
import { fetchRoute, request } from "../api/request.ts";
import { fileStem } from "../figure/download.ts";
import { type FigureExports, queryText, rowsToTsv, shownFigures } from "../figure/exports.ts";
import { sheetToPng } from "../figure/png.ts";

const BUNDLE = graphql(`
  query RunBundle($id: ID!, $individuals: Boolean!) { run(id: $id) { bundlePath(individuals: $individuals) } }
`);

type Files = Record<string, Uint8Array>;

async function figureFiles(figures: FigureExports[]): Promise<Files> {
  const files: Files = {};
  const captions: string[] = [];
  for (const [position, figure] of figures.entries()) {
    const name = `${String(position + 1).padStart(2, "0")}-${fileStem(figure.title)}`;
    const sheet = figure.sheet();
    files[`figures/${name}.svg`] = strToU8(sheet.svg);
    files[`figures/${name}.png`] = new Uint8Array(await (await sheetToPng(sheet)).arrayBuffer());
    files[`figures/${name}.tsv`] = strToU8(rowsToTsv(figure.rows()));
    if (figure.source) files[`figures/${name}.graphql`] = strToU8(queryText(figure.source));
    captions.push(`${name}\n${figure.title}. ${figure.caption}\n`);
  }
  if (captions.length > 0) files["figures/captions.txt"] = strToU8(captions.join("\n"));
  return files;
}

/** The server's bundle of a finished run, with the figures added as the page now shows them. */
export async function makeBundle(id: string, individuals: boolean): Promise<Uint8Array<ArrayBuffer>> {
  if (document.querySelector("main [aria-busy=true]"))
    throw new Error("Some figures are still loading. Try again in a moment.");
  const figures = await figureFiles(shownFigures().filter(({ individual }) => individuals || !individual));
  const response = await fetchRoute((await request(BUNDLE, { id, individuals })).run.bundlePath);
  const { SHA256SUMS, ...files } = unzipSync(new Uint8Array(await response.arrayBuffer()));
  const sums = Object.entries(figures).map(([name, bytes]) => `${bytesToHex(sha256(bytes))}  ${name}\n`);
  const whole = { ...files, ...figures, SHA256SUMS: strToU8(strFromU8(SHA256SUMS) + sums.join("")) };
  return zipSync(whole, { level: 3 }) as Uint8Array<ArrayBuffer>;
}
