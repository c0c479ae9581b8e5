// The refactorings that extract moves to a `$name`, and inline one.
import { TRIGGERS } from "../../../core/cases/index.js";
import {
  findAll,
  isOperation,
  makeGroup,
  makeSequence,
  movesText,
  print,
  referenceText,
  type Node,
} from "../../../core/notation/index.js";
import { movesOf, type Alg, type Puzzle } from "../../../core/puzzle/index.js";
import {
  isBefore,
  isFreeText,
  meaningOf,
  planTransform,
  textFor,
  type Sheet,
  type SheetAlg,
  type TransformTarget,
} from "../../../core/sheet/index.js";
import { forAnyPuzzle, hasMarker, inlineReferences, mapBetweenNotes } from "../../../core/transform/index.js";
import { counted } from "../../../core/util/index.js";
import { nameAt, usesOf, type NameUse } from "../names.js";
import { verifiedAction, type ActionCursor, type PlannedEdits, type SheetAction } from "./action.js";
import { targetsAt } from "./targets.js";

/** Moves the selected moves to a line of their own above, and leaves a `$reference`. */
export function extractName(cursor: ActionCursor): SheetAction[] {
  const { sheet, range } = cursor;
  if (!isBefore(range.start, range.end) || !(isFreeText(sheet.format) || sheet.format === "fenced"))
    return [];
  const [target, ...others] = targetsAt(cursor).targets;
  if (!target || others.length > 0) return [];
  const { alg, owner } = target;
  if (movesOf(alg).length < 2 || findAll(alg.tree, "niss").length > 0 || hasMarker(alg.tree)) return [];

  const existing = existingName(sheet, target);
  const name = existing ?? freshName(sheet, alg);
  let definitionTree = alg.tree;
  const result = mapBetweenNotes(alg.tree, (items) => {
    definitionTree = makeSequence(items.some(isOperation) ? [makeGroup("[", items)] : items);
    return [{ kind: "reference", label: name, start: alg.tree.start, end: alg.tree.end }];
  });
  const replace = forAnyPuzzle(() => result);
  const use = planTransform(sheet, [target], replace);
  const kind = "refactor.extract";
  if (use.edits.length === 0) return [];
  if (existing) return verifiedAction(sheet, { title: `Replace by ${referenceText(name)}`, kind }, use);

  const start = { line: (owner.head ?? owner).place.line, character: 0 };
  const definition = {
    range: { start, end: start },
    newText: `${name} = ${textFor(owner, definitionTree)}\n`,
  };
  // The command takes no arguments, since VS Code drops them when the action's own edit refreshes the actions.
  const command = { command: "algsmith.renameAt" };
  return verifiedAction(
    sheet,
    { title: "Extract to a name", kind, ...(cursor.hasPicker && { command }) },
    { ...use, edits: [definition, ...use.edits], writes: [{ ...alg, tree: definitionTree }, ...use.writes] },
  );
}

function existingName(sheet: Sheet, { alg, owner }: TransformTarget): string | undefined {
  const [text, meaning] = [print(alg.tree), meaningOf(alg.tree, alg.puzzle)];
  // The same text may mean other turns in another section.
  const isSame = (other: SheetAlg): boolean =>
    other !== owner &&
    other.entry.tree.items.length === alg.tree.items.length &&
    print(other.entry.tree) === text &&
    meaningOf(other.entry.tree, alg.puzzle) === meaning;
  return [...sheet.labels.all].find(
    ([name, algs]) => algs.length === 1 && isSame(algs[0]!) && !/[{}]/.test(name),
  )?.[0];
}

function freshName(sheet: Sheet, alg: Alg<Puzzle>): string {
  const text = movesText(movesOf(alg));
  const stem = TRIGGERS.find(({ moves }) => moves === text)?.name ?? "trigger";
  let name = stem;
  for (let number = 2; sheet.labels.all.has(name); number++) name = `${stem}${number}`;
  return name;
}

/** Writes out the `$reference` under the cursor, or every reference to the label under the cursor. */
export function inlineName({ sheet, range }: ActionCursor): SheetAction[] {
  const found = nameAt(sheet, range.start);
  if (!found || sheet.labels.find(found.name).length !== 1) return [];
  const { name, owner, reference } = found;
  const uses = usesOf(sheet, name).filter((use) => sheet.validAlgOnAnyPuzzle(use.owner));
  const action = (title: string, chosen: readonly NameUse[]): SheetAction[] =>
    verifiedAction(sheet, { title, kind: "refactor.inline" }, planInlining(sheet, chosen));
  return [
    ...(reference && sheet.validAlgOnAnyPuzzle(owner)
      ? action(`Inline ${referenceText(name)}`, [{ owner, reference }])
      : []),
    ...(uses.length > (reference ? 1 : 0)
      ? action(`Inline ${referenceText(name)} everywhere (${counted(uses.length, "use")})`, uses)
      : []),
  ];
}

function planInlining(sheet: Sheet, uses: readonly NameUse[]): PlannedEdits {
  const chosen = new Set<Node>(uses.map(({ reference }) => reference));
  const owners = new Set(uses.map(({ owner }) => owner));
  const targets = Array.from(owners, (owner) => ({ owner, alg: sheet.asWritten(owner) }));
  const inline = forAnyPuzzle((alg) => inlineReferences(alg, (reference) => chosen.has(reference)));
  return planTransform(sheet, targets, inline);
}
