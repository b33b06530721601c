import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../process.ts";

export interface Example {
  /** Such as `docs/server.md:43`. */
  place: string;
  language: "sh" | "graphql";
  /** One command, or one whole GraphQL block. */
  text: string;
}

const read = (page: string): string => readFileSync(join(ROOT, page), "utf8");

const placeOf = (page: string, markdown: string, offset: number): string =>
  `${page}:${markdown.slice(0, offset).split("\n").length}`;

/** A page's examples, in order. */
export function examplesIn(page: string): Example[] {
  const markdown = read(page);
  return [...markdown.matchAll(/^ *```(sh|graphql)\n(.*?)^ *```/dgms)].flatMap((block): Example[] => {
    const [, language, text] = block;
    const start = block.indices?.[2]?.[0] ?? 0;
    if (language === "graphql") return [{ place: placeOf(page, markdown, start), language, text }];
    return [...text.matchAll(/^ *([^\s#](?:\\\n|.)*)/gm)].map((line) => ({
      place: placeOf(page, markdown, start + line.index),
      language: "sh",
      text: line[1].replaceAll("\\\n", ""),
    }));
  });
}

/** A withdrawal makes the demo's runs stale and `removeDemo` deletes them, so the pages that show those come last. */
function harmOf(page: string): number {
  const examples = examplesIn(page).map(({ text }) => text);
  return [/withdraw/, /removeDemo/].findLastIndex((harm) => examples.some((text) => harm.test(text)));
}

export const MANUAL_PAGES: string[] = ["README.md", ...globSync("docs/**/*.md", { cwd: ROOT }).sort()].sort(
  (a, b) => harmOf(a) - harmOf(b),
);

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

export function brokenLinks(page: string): string[] {
  const markdown = read(page);
  return [...markdown.matchAll(/\]\((?!https?:)(([^)#]*)(?:#([^)]+))?)\)/g)].flatMap((link) => {
    const [, whole, file, anchor] = link;
    const target = file ? join(dirname(page), file) : page;
    const isSound = existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
    return isSound ? [] : `${placeOf(page, markdown, link.index)}: the link to ${whole} is broken.`;
  });
}
