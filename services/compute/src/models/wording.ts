/** "1 edge", "1,200 edges". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function listed(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

export function rounded(value: number): string {
  return String(Number(value.toPrecision(3)));
}

export function pText(p: number): string {
  return p < 0.001 ? "p < 0.001" : `p = ${p.toPrecision(2)}`;
}

export function intervalText(estimate: number, margin: number): string {
  return `${rounded(estimate)} (95% CI ${rounded(estimate - margin)} to ${rounded(estimate + margin)})`;
}
