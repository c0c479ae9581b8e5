import type { Span } from "./tree.js";

export type Severity = "error" | "warning" | "hint";

export const SEVERITIES = {
  syntax: "error",
  limit: "error",
  ambiguous: "warning",
  setting: "warning",
  blocked: "error",
  "breaks-solved": "error",
  "wrong-case": "error",
  "inverse-cycle": "error",
  "wrong-cycle": "error",
  unsolved: "warning",
  "wrong-count": "warning",
  "same-case": "warning",
  unread: "warning",
  duplicate: "hint",
  cancels: "hint",
} as const satisfies Record<string, Severity>;

export type ProblemCode = keyof typeof SEVERITIES;

export interface Edit extends Span {
  readonly text: string;
}

export interface Fix extends Edit {
  readonly title: string;
  /** Whether the cube shows that this fix, and no other, gives what the file says the alg should do. */
  readonly isProven?: boolean;
}

export interface Problem extends Span {
  readonly code: ProblemCode;
  readonly message: string;
  readonly fixes: readonly Fix[];
}

export function problemAt(
  { start, end }: Span,
  code: ProblemCode,
  message: string,
  ...fixes: Fix[]
): Problem {
  return { code, message, start, end, fixes };
}

export function fixAt({ start, end }: Span, title: string, text: string): Fix {
  return { title, start, end, text };
}

export function isError(problem: { readonly code: ProblemCode }): boolean {
  return SEVERITIES[problem.code] === "error";
}

export function applyEdit(text: string, edit: Edit): string {
  return text.slice(0, edit.start) + edit.text + text.slice(edit.end);
}
