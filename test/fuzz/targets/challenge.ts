import assert from "node:assert/strict";
import fc from "fast-check";
import { performanceText, readChallenge } from "../../../core/practice/index.js";
import { dayOf } from "../../../core/practice/times.js";
import { checkWording } from "../invariants.js";
import { jsonIn, mutatedJson } from "../mutation.js";
import { performances, SOLVE_WORDS } from "../solves.js";
import type { Target } from "../target.js";

const challenges = fc
  .tuple(fc.uuid(), fc.boolean(), fc.maxSafeNat(), performances)
  .map(([id, isReply, at, { scramble, ...solve }]) => ({
    version: 1,
    id,
    isReply,
    at: at % 2e12,
    scramble,
    solve,
  }));

export const challenge: Target = {
  inputs: () => fc.record({ text: mutatedJson(challenges, SOLVE_WORDS) }),

  check({ text }) {
    const read = readChallenge(jsonIn(text));
    checkWording(read.ok ? `${dayOf(read.value.at)} ${performanceText(read.value.solve)}` : read.message, "");
    if (!read.ok) return false;
    assert.deepEqual(readChallenge(JSON.parse(JSON.stringify(read.value))), read);
    return true;
  },
};
