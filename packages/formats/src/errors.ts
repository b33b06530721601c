/** A user's file cannot be read as it is. The message names the file, the place and the remedy. */
export class FormatError extends Error {
  readonly expose = true;
}

/** What the files leave open. `--set key=answer` settles it. */
export interface Question {
  key: string;
  prompt: string;
  /** The likely answers. Empty where the answer is free text. */
  options: string[];
}

/** Reading cannot go on without an answer. */
export class Unanswered extends FormatError {
  readonly question: Question;

  constructor(question: Question) {
    super(describeQuestion(question));
    this.question = question;
  }
}

export function describeQuestion({ key, prompt, options }: Question): string {
  const answers = (options.length > 0 ? options : ["…"]).map((option) =>
    /^[\w.,:=…-]+$/.test(option) ? `--set ${key}=${option}` : `--set '${key}=${option}'`,
  );
  return `${prompt} Answer with ${answers.join(" or ")}.`;
}

/** Puts the file's name in front of whatever `read` has to say against it. */
export async function inFile<Result>(file: string, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Unanswered) {
      throw new Unanswered({ ...error.question, prompt: `${file}: ${error.question.prompt}` });
    }
    throw error instanceof FormatError ? new FormatError(`${file}: ${error.message}`) : error;
  }
}

/** For a decoder whose own errors, such as a read past the end, can only mean that the bytes are damaged. */
export async function asDamage<Result>(
  format: string,
  decode: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await decode();
  } catch (cause) {
    if (cause instanceof FormatError) throw cause;
    throw new FormatError(`this ${format} file is damaged or cut short. Save or copy it again.`, { cause });
  }
}

/** A few of many, for a message: `"a", "b", "c" and 4 more`. */
export function quoteSome(texts: readonly string[], shown = 3): string {
  const quoted = texts
    .slice(0, shown)
    .map((text) => text.replaceAll(/\p{Cc}/gu, "\uFFFD"))
    .map((text) => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`);
  return quoted.join(", ") + (texts.length > shown ? ` and ${texts.length - shown} more` : "");
}

/** The first few of `count` things, for a report: `a, b, c and 4 more`. */
export function listSome(items: readonly string[], count = items.length): string {
  return items.slice(0, 3).join(", ") + (count > 3 ? ` and ${(count - 3).toLocaleString("en")} more` : "");
}
