import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { graphql } from "../api/graphql.ts";
import { fetchRoute, request } from "../api/request.ts";
import { fileStem } from "../figure/download.ts";
import { type FigureExports, queryText, rowsToTsv, shownFigures } from "../figure/exports.ts";
import { sheetToPng } from "../figure/png.ts";

const BUNDLE = graphql(`
  query RunBundle($id: ID!, $individuals: Boolean!) { run(id: $id) { bundlePath(individuals: $individuals) } }
`);

type Files = Record<string, Uint8Array>;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

async function figureFiles(figures: FigureExports[]): Promise<Files> {
  const files: Files = {};
  const captions: string[] = [];
  for (const [position, figure] of figures.entries()) {
    const name = `${String(position + 1).padStart(2, "0")}-${fileStem(figure.title)}`;
    const sheet = figure.sheet();
    files[`figures/${name}.svg`] = utf8(sheet.svg);
    files[`figures/${name}.png`] = new Uint8Array(await (await sheetToPng(sheet)).arrayBuffer());
    files[`figures/${name}.tsv`] = utf8(rowsToTsv(figure.rows()));
    if (figure.source) files[`figures/${name}.graphql`] = utf8(queryText(figure.source));
    captions.push(`${name}\n${figure.title}. ${figure.caption}\n`);
  }
  if (captions.length > 0) files["figures/captions.txt"] = utf8(captions.join("\n"));
  return files;
}

/** The server's bundle of a finished run, with the figures added as the page now shows them. */
export async function makeBundle(id: string, individuals: boolean): Promise<Blob> {
  if (document.querySelector("main [aria-busy=true]"))
    throw new Error("Some figures are still loading. Try again in a moment.");
  const figures = await figureFiles(shownFigures().filter(({ individual }) => individuals || !individual));
  const response = await fetchRoute((await request(BUNDLE, { id, individuals })).run.bundlePath);
  const { listZip } = await import("@commissure/formats/zip");
  const { writeZip } = await import("@commissure/formats/writers/zip");
  const served: Files = {};
  for (const { name, bytes } of await listZip(await response.blob())) served[name] = await bytes();
  const { SHA256SUMS, ...files } = served;
  const sums = Object.entries(figures).map(([name, bytes]) => `${bytesToHex(sha256(bytes))}  ${name}\n`);
  const whole = { ...files, ...figures, SHA256SUMS: new TextDecoder().decode(SHA256SUMS) + sums.join("") };
  const { readable, writable } = new TransformStream();
  const members = Object.entries(whole).map(([name, content]) => ({ name, content }));
  const [archive] = await Promise.all([
    new Response(readable).blob(),
    writeZip(members, writable, { compress: true }),
  ]);
  return archive;
}
