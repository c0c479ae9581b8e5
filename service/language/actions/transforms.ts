import type { Alg } from "../../../core/puzzle/index.js";
import {
  planTransform,
  textFor,
  transformAll,
  type Sheet,
  type TransformTarget,
} from "../../../core/sheet/index.js";
import { foldings, TRANSFORMS, type NamedTransform } from "../../../core/transform/index.js";
import { truncate } from "../../../core/util/index.js";
import { commandAction, verifiedAction, type ActionCursor, type SheetAction } from "./action.js";
import { isCubeTarget, previewTransform, quickTargets, supportedTargets, targetsAt } from "./targets.js";

/** The common and tidying transforms, offered as code actions. The Transform… picker has the rest. */
const IN_LIGHT_BULB = new Set([
  ...["invert", "mirror", "simplify", "expand", "fold", "degrip", "remove-auf", "unniss"],
  ...["rewide", "reslice", "compress-rotations", "untime"],
]);

/** Offers each transform that would change something, with its result. */
export function transformActions(cursor: ActionCursor): SheetAction[] {
  const { sheet } = cursor;
  const { targets } = targetsAt(cursor);
  const [first] = targets;
  if (!first) return [];
  const steps = cursor.hasPicker ? TRANSFORMS.filter(({ name }) => IN_LIGHT_BULB.has(name)) : TRANSFORMS;
  const actions = steps.flatMap((step) =>
    step.name === "fold" && targets.length === 1 && isCubeTarget(first)
      ? foldActions(sheet, step, first)
      : stepAction(sheet, step, supportedTargets(step.apply, targets)),
  );
  const picker = commandAction("Transform…", "refactor.rewrite", "transform");
  return cursor.hasPicker ? [...actions, picker] : actions;
}

function stepAction(sheet: Sheet, step: NamedTransform, targets: readonly TransformTarget[]): SheetAction[] {
  const preview = previewTransform(step.apply, targets);
  if (preview === undefined) return [];
  const title = targets.length > 1 ? `${step.title} ${targets.length} algs` : titleWithResult(step, preview);
  const action = { title, kind: kindOf(step) };
  return quickTargets(targets).length < targets.length
    ? [{ ...action, isSlow: true, edits: () => transformAll(sheet, targets, step.apply) ?? [] }]
    : verifiedAction(sheet, action, planTransform(sheet, targets, step.apply));
}

function foldActions(sheet: Sheet, step: NamedTransform, target: TransformTarget<Alg>): SheetAction[] {
  return foldings(target.alg).flatMap((folded) =>
    verifiedAction(
      sheet,
      { title: titleWithResult(step, textFor(target.owner, folded)), kind: kindOf(step) },
      planTransform(sheet, [target], () => folded),
    ),
  );
}

function titleWithResult({ title }: NamedTransform, result: string): string {
  return `${title}: ${truncate(result.replace(/\s+/g, " "), 60) || "nothing is left"}`;
}

function kindOf({ name }: NamedTransform): string {
  return `refactor.rewrite.${name}`;
}
