/** Shorter words may differ by case alone, as the genotypes `Aa` and `aa` do. */
const SHORTEST_WORD = 3;

function spellingKey(text: string): string {
  const plain = text.normalize("NFKC").replaceAll(/\s+/g, " ");
  const ordinary = plain === plain.toUpperCase() || !/\p{L}\p{Lu}/u.test(plain);
  return plain.length >= SHORTEST_WORD && ordinary ? plain.toLowerCase() : plain;
}

/** `Oslo` and `OSLO` in one column are one category. This gives each text its column's commonest spelling. */
export function commonSpelling(texts: string[]): (text: string) => string {
  const uses = Map.groupBy(texts, (text) => text);
  const common = new Map<string, string>();
  for (const alike of Map.groupBy(uses, ([text]) => spellingKey(text)).values()) {
    const [commonest] = alike.reduce((most, each) => (each[1].length > most[1].length ? each : most));
    for (const [text] of alike) common.set(text, commonest);
  }
  return (text) => common.get(text) ?? text;
}
