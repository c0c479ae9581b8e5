import { closestTo, quoted } from "../../util/index.js";
import type { FieldPath, JobProblem } from "../job.js";

/** A span of a field's text. */
export interface FieldToken {
  readonly text: string;
  readonly start: number;
}

/** The limit per field. More problems would bury the first, which is usually the cause. */
const MAX_PROBLEMS = 20;

/** A job, or one of its fields. It tokenises the field's text, and collects its problems. */
export class Field<Value = unknown> {
  private problemCount = 0;

  constructor(
    readonly value: Value,
    private readonly problems: JobProblem[],
    private readonly path: FieldPath = [],
  ) {}

  /** The field's lines as one text, with `//` comments replaced by spaces. */
  get text(): string {
    const text = [this.value].flat().join("\n");
    return text.replace(/\/\/.*/g, (comment) => " ".repeat(comment.length));
  }

  /** A field of this object, or a row of this list. */
  at<Key extends keyof NonNullable<Value> & (string | number)>(
    key: Key,
  ): Field<NonNullable<Value>[Key] | undefined> {
    return new Field(this.value?.[key], this.problems, [...this.path, key]);
  }

  get isValid(): boolean {
    return this.problemCount === 0;
  }

  /** Every match of a global pattern. */
  tokens(pattern: RegExp, within: FieldToken = { text: this.text, start: 0 }): FieldToken[] {
    return Array.from(within.text.matchAll(pattern), ({ 0: text, index }) => ({
      text,
      start: within.start + index,
    }));
  }

  /** The non-blank lines, trimmed. */
  lines(): FieldToken[] {
    return this.tokens(/\S(?:[^\n]*\S)?/g);
  }

  /** The items of a list separated by spaces or commas. Brackets are ignored. */
  items(): FieldToken[] {
    return this.tokens(/[^\s,<>⟨⟩()[\]{}]+/g);
  }

  report(message: string, token?: FieldToken): void {
    if (++this.problemCount > MAX_PROBLEMS) return;
    const lines = this.text.slice(0, token?.start).split("\n");
    const at = token && { line: lines.length, column: lines.at(-1)!.length + 1, length: token.text.length };
    this.problems.push({ path: this.path, message, ...(at && { at }) });
  }
}

/** ` Did you mean “scramble”?`, or "" when no candidate is close enough for the word to be a typo. */
export function didYouMeanHint(word: string, candidates: Iterable<string>): string {
  const meant = closestTo(word, candidates);
  return meant === undefined ? "" : ` Did you mean ${quoted(meant)}?`;
}
