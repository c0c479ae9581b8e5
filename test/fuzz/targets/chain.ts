import assert from "node:assert/strict";
import fc from "fast-check";
import { expandedLength, findAll, isError } from "../../../core/notation/index.js";
import { applyAlg, isCubeAlg, readAlg, STANDARD_CUBE } from "../../../core/puzzle/index.js";
import { printLike, readTransformChain, TRANSFORMS, tryTransform } from "../../../core/transform/index.js";
import { catchFailure } from "../../../core/util/index.js";
import { onAnyPuzzle, puzzleOf } from "../algs.js";
import { checkWording, checkNoError, checkSameEffect } from "../invariants.js";
import { joined, mutated, oneOf, weighted, written } from "../mutation.js";
import type { Target } from "../target.js";

const KEEPING = TRANSFORMS.filter(({ keepsEffect }) => keepsEffect).map(({ name }) => name);

export const chain: Target = {
  inputs: () =>
    onAnyPuzzle((algs, puzzle) => {
      const step = weighted(
        [10, oneOf(TRANSFORMS.map(({ name }) => name))],
        [1, written`conjugate=${algs}`],
        [1, written`translate=${["z2 y", "DR", "yellow green", "[x, y]"]}`],
      );
      const steps = joined(step, ",", 1, 3);
      return fc.record({
        steps: fc.oneof(steps, mutated(steps, [..."=,[]()"])),
        text: algs,
        puzzle: fc.constant(puzzle),
      });
    }),

  check({ steps, text, puzzle }) {
    const { alg, problems } = readAlg(text, puzzleOf(puzzle));
    const chain = catchFailure(() => readTransformChain(steps, isCubeAlg(alg) ? alg.puzzle : STANDARD_CUBE));
    if (!chain.ok) checkWording(chain.message, steps);
    if (!chain.ok || problems.some(isError)) return false;
    const transform = chain.value;

    const tree = tryTransform(transform, alg);
    if (!tree) return false;
    const result = { ...alg, tree };
    const printed = printLike(alg, result.tree);
    checkWording(printed, steps + text);
    const again = readAlg(printed, alg.puzzle);
    if (again.problems.some(({ code }) => code === "limit") && expandedLength(result.tree) > 60) return true;
    checkNoError(again.problems, printed);
    checkSameEffect(applyAlg(again.alg), applyAlg(result), `${printed} is read as something else`);
    if (steps.split(",").every((name) => KEEPING.includes(name))) {
      checkSameEffect(applyAlg(result), applyAlg(alg), `${printed} does something else`);
      for (const note of findAll(alg.tree, "note").filter(({ role }) => role === "comment"))
        assert.ok(printed.includes(note.text), `${printed} has lost a comment`);
    }
    return true;
  },
};
