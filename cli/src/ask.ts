export function canAsk(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** Asks a yes-or-no question. With nobody at a terminal, the answer is no. */
export async function agrees(message: string, initialValue = true): Promise<boolean> {
  if (!canAsk()) return false;
  const { confirm } = await import("@clack/prompts");
  return (await confirm({ message, initialValue, output: process.stderr })) === true;
}
