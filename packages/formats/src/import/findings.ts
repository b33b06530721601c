import { FormatError, type Question, Unanswered } from "../errors.ts";

/** `reading` is a guess that the importer made, and `repair` a change to what the files say. */
export type NoteLevel = "reading" | "repair" | "warning";

export interface Note {
  level: NoteLevel;
  message: string;
  /** How many files or rows it concerns, and the first few of them. */
  count: number;
  examples: string[];
}

const MOST_EXAMPLES = 5;

/** Gathers all that an import has to say, so that the user hears it at once and each thing once. */
export class Findings {
  readonly #notes = new Map<string, { level: NoteLevel; subjects: Set<string> }>();
  readonly #questions = new Map<string, Question>();
  readonly #problems = new Set<string>();

  note(level: NoteLevel, message: string, subject?: string): void {
    const note = this.#notes.get(message) ?? { level, subjects: new Set() };
    this.#notes.set(message, note);
    if (subject !== undefined) note.subjects.add(subject);
  }

  ask(question: Question): void {
    if (!this.#questions.has(question.key)) this.#questions.set(question.key, question);
  }

  refuse(problem: string): void {
    this.#problems.add(problem);
  }

  /** Records an error that is the user's to put right, and throws any other. */
  record(error: unknown): undefined {
    if (error instanceof Unanswered) this.ask(error.question);
    else if (error instanceof FormatError) this.refuse(error.message);
    else throw error;
  }

  get notes(): Note[] {
    return Array.from(this.#notes, ([message, { level, subjects }]) => ({
      level,
      message,
      count: subjects.size,
      examples: [...subjects.values().take(MOST_EXAMPLES)],
    }));
  }

  get questions(): Question[] {
    return [...this.#questions.values()];
  }

  get problems(): string[] {
    return [...this.#problems];
  }

  get blocked(): boolean {
    return this.#questions.size + this.#problems.size > 0;
  }
}
